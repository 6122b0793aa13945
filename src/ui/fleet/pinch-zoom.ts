import { watchPinch } from '../controls/gestures.ts';

/** Lets two fingers resize the square `content` that scrolls in `frame`, keeping the point between them in place. */
export function zoomOnPinch(frame: HTMLElement, content: HTMLElement, resize: (width: number) => void): void {
  watchPinch(frame, (start) => {
    const before = content.getBoundingClientRect();
    const across = (start.x - before.left) / before.width;
    const down = (start.y - before.top) / before.width;
    return ({ x, y, spread }) => {
      resize((before.width * spread) / start.spread);
      const { left, top, width } = content.getBoundingClientRect();
      frame.scrollBy(left + across * width - x, top + down * width - y);
    };
  });
}
