/** The player's settings for motion. Both are read afresh for each animation. */
export interface AnimationSettings {
  /** Multiplies every duration. At 0 nothing is animated. */
  pace(): number;
  /** Reduced motion: things fade and appear, but do not fly, shake or breathe. */
  reducesMotion(): boolean;
}

interface Tween {
  start: number;
  duration: number;
  step(progress: number): void;
  finish(): void;
}

/** Runs animations by the wall clock. Each ends on a timer, so a slow device or a hidden tab never holds up a turn. */
export class Timeline {
  readonly #tweens = new Set<Tween>();

  get isRunning(): boolean {
    return this.#tweens.size > 0;
  }

  /** Calls `step` with a progress from 0 to 1, and always with 1 at the end. */
  play(duration: number, step: (progress: number) => void): Promise<void> {
    if (duration === 0) return Promise.resolve(step(1));
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.#tweens.delete(tween);
        step(1);
        resolve();
      };
      const timer = setTimeout(finish, duration);
      const tween: Tween = { start: performance.now(), duration, step, finish };
      this.#tweens.add(tween);
      step(0);
    });
  }

  advance(now: number): void {
    for (const { start, duration, step } of this.#tweens) step(Math.min(1, (now - start) / duration));
  }

  finishAll(): void {
    for (const tween of this.#tweens) tween.finish();
  }
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** Goes from 0 to 1 and back. */
export const thereAndBack = (progress: number): number => Math.sin(progress * Math.PI);

/** Overshoots a little before it settles on 1. */
export const pop = (progress: number): number => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;
