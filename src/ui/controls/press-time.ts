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

/** When the press that is being handled went down. It is 0 for a key's repeat, and a screen reader's click has none. */
export function pressTime(): number | undefined {
  return pressedAt;
}
