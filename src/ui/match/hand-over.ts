import { createSignal, onCleanup } from 'solid-js';

/** Input is ignored for this long, which covers the second half of a double tap. */
const PAUSE_MS = 400;

/** When the press that is being handled went down. A screen reader's click has no press before it. */
let pressedAt: number | undefined;

function notePress(event: PointerEvent | KeyboardEvent): void {
  pressedAt = 'repeat' in event && event.repeat ? 0 : event.timeStamp;
}

function forgetPress(): void {
  const ended = pressedAt;
  // The timer lets the press's own handlers run first.
  setTimeout(() => {
    if (pressedAt === ended) pressedAt = undefined;
  });
}

window.addEventListener('pointerdown', notePress, true);
window.addEventListener('keydown', notePress, true);
for (const type of ['click', 'keyup', 'pointercancel']) window.addEventListener(type, forgetPress, true);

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
    admitsInput: () => isSettled() && (pressedAt ?? settledAt) >= settledAt,
  };
}
