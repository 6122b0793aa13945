/** In pixels. */
export interface Point {
  x: number;
  y: number;
}

/** The point between two fingers, in the viewport, and the distance between them. */
export interface Pinch extends Point {
  spread: number;
}

/** A press that moves less than this many pixels is a tap. */
const TAP_SLACK = 8;

/** Whether a press has moved too far to be a tap. */
export function isDrag(from: Point, to: Point): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) >= TAP_SLACK;
}

/**
 * Calls `begin` when two fingers are down on `surface`, and the function that it returns each time that they move.
 * It reads touch events, since the browser cancels the pointer events of a finger that scrolls an element.
 */
export function watchPinch(surface: HTMLElement, begin: (start: Pinch) => (now: Pinch) => void): void {
  let move: ((now: Pinch) => void) | undefined;
  const pinchOf = ({ touches }: TouchEvent): Pinch | undefined => {
    // A finger elsewhere, such as one on Raid's stick, is no part of the pinch.
    const [one, other] = [...touches].filter(({ target }) => surface.contains(target as Node));
    if (!other) return undefined;
    return {
      x: (one.clientX + other.clientX) / 2,
      y: (one.clientY + other.clientY) / 2,
      // At least a pixel, so that callers can divide by it.
      spread: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
    };
  };
  const restart = (event: TouchEvent): void => {
    const pinch = pinchOf(event);
    move = pinch && begin(pinch);
  };
  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) surface.addEventListener(type, restart);
  surface.addEventListener('touchmove', (event) => {
    const pinch = pinchOf(event);
    if (!pinch) return;
    if (event.cancelable) event.preventDefault();
    move?.(pinch);
  });
}
