import type { Assault } from '../../../src/bots/raid/assault.ts';
import { assaultFrom, type Survey, withScout } from '../../../src/bots/raid/assault-plans.ts';
import { type Force, TICKS_A_SECOND } from '../../../src/ecs/raid/figures.ts';
import type { Spot } from '../../../src/ecs/raid/grid.ts';
import ideas from './ideas.json' with { type: 'json' };

/** How a village's hint is meant to be followed. What it leaves out is done as Normal would. Times are in seconds. */
export interface Idea {
  /** The cells of the border that the troops take in turn. */
  at: Spot[];
  scoutAt?: Spot;
  troops?: Partial<Record<Force, { at?: Spot[]; after?: number; awaitsHarpoons?: boolean }>>;
  hero?: { goal?: Spot; after?: number };
  rageAfter?: number;
}

/** In the villages' order. */
export const IDEAS = ideas as Idea[];

export function assaultFor({ at, scoutAt, troops = {}, hero = {}, rageAfter }: Idea, survey: Survey): Assault {
  const usual = assaultFrom(survey, at[0]);
  const ticks = (seconds: number | undefined, otherwise: number): number =>
    seconds === undefined ? otherwise : seconds * TICKS_A_SECOND;
  const plan = {
    landings: usual.landings.map(({ troop, tick }) => {
      const { at: spots = at, after, awaitsHarpoons } = troops[troop] ?? {};
      return { troop, spots, tick: ticks(after, tick), awaitsHarpoons };
    }),
    heroAt: ticks(hero.after, usual.heroAt),
    heroGoal: hero.goal ?? usual.heroGoal,
    rageAt: ticks(rageAfter, usual.rageAt ?? 0),
  };
  return scoutAt ? withScout(plan, scoutAt) : plan;
}
