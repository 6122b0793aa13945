import { createSignal, onCleanup } from 'solid-js';
import { pressTime } from '../controls/press-time.ts';

/** Input is ignored for this long, which covers the second half of a double tap. */
const PAUSE_MS = 400;

export interface HandOver {
  /** Starts ignoring input. It is called as the device changes hands. */
  begin(): void;
  isSettled(): boolean;
  /** Whether the press being handled began after the pause ended. A key's repeats never count. */
  admitsInput(): boolean;
}

/** Keeps one player's finger from making the next player's move. */
export function createHandOver(): HandOver {
  const [isSettled, setSettled] = createSignal(true);
  let settledAt = 1;
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));
  return {
    begin() {
      setSettled(false);
      clearTimeout(timer);
      timer = setTimeout(() => {
        settledAt = performance.now();
        setSettled(true);
      }, PAUSE_MS);
    },
    isSettled,
    admitsInput: () => isSettled() && (pressTime() ?? settledAt) >= settledAt,
  };
}
