import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';

const TICK_MS = 1000 / TICKS_A_SECOND;
/** After a longer gap the raid goes on from where it was, and the player loses nothing to the stall. */
const LONGEST_FRAME_MS = 250;

/** Returns a function that turns the time of each frame into the whole ticks that are due, carrying what is left. */
export function createTickTimer(start: number): (now: number, speed: number) => number {
  let last = start;
  let owed = 0;
  return (now, speed) => {
    owed += Math.max(0, Math.min(LONGEST_FRAME_MS, now - last)) * speed;
    last = now;
    const ticks = Math.floor(owed / TICK_MS);
    owed -= ticks * TICK_MS;
    return ticks;
  };
}
