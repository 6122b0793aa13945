/** Lets two fingers resize what scrolls in `frame`, keeping the point between them in place. */
export function watchPinch(frame: HTMLElement, content: HTMLElement, resize: (width: number) => void): void {
  let start: { spread: number; width: number; across: number; down: number } | undefined;
  const measure = ({ touches: [one, other] }: TouchEvent): { spread: number; x: number; y: number } => ({
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
  });
  frame.addEventListener('touchstart', (event) => {
    if (event.touches.length !== 2) return;
    const { spread, x, y } = measure(event);
    const { left, top, width } = content.getBoundingClientRect();
    start = { spread, width, across: (x - left) / width, down: (y - top) / width };
  });
  frame.addEventListener('touchmove', (event) => {
    if (!start || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const { spread, x, y } = measure(event);
    resize((start.width * spread) / start.spread);
    const { left, top, width } = content.getBoundingClientRect();
    frame.scrollBy(left + start.across * width - x, top + start.down * width - y);
  });
}
