/** After a longer gap the match goes on from where it was, so the player loses nothing to a stall. */
const LONGEST_FRAME_MS = 250;

/** Turns the time of each frame into the whole ticks that are due, and carries the remainder to the next. */
export type TickTimer = (now: number, speed: number) => number;

export function createTickTimer(ticksASecond: number, start: number): TickTimer {
  const tickMs = 1000 / ticksASecond;
  let last = start;
  let owed = 0;
  return (now, speed) => {
    owed += Math.max(0, Math.min(LONGEST_FRAME_MS, now - last)) * speed;
    last = now;
    const ticks = Math.floor(owed / tickMs);
    owed -= ticks * tickMs;
    return ticks;
  };
}
