import type { Bot } from '../../../src/bots/bot.ts';
import { type Assault, followAssault, PACE } from '../../../src/bots/raid/assault.ts';
import { borderNear } from '../../../src/bots/raid/assault-changes.ts';
import type { Survey } from '../../../src/bots/raid/assault-plans.ts';
import { playOut } from '../../../src/bots/raid/play-out.ts';
import { TICKS_A_SECOND } from '../../../src/ecs/raid/figures.ts';
import { type Raid, raid } from '../../../src/ecs/raid/raid.ts';
import type { RaidSetup } from '../../../src/ecs/raid/setup.ts';
import type { RaidView } from '../../../src/ecs/raid/view.ts';
import type { Random } from '../../../src/ecs/random.ts';

const CELLS_ASTRAY = 2;
const MOST_LATE = 2 * TICKS_A_SECOND;

/** Follows a plan as a person might: landings go astray, each step is late, and one chance to act in three is missed. */
export function unsteadyBot(survey: Survey, plan: Assault, random: Random): Bot<Raid> {
  const late = (tick: number): number => tick + random.below(MOST_LATE);
  const blurred: Assault = {
    ...plan,
    scoutAt: plan.scoutAt && borderNear(survey, plan.scoutAt, CELLS_ASTRAY, random),
    landings: plan.landings.map((landing) => ({
      ...landing,
      spots: landing.spots.map((spot) => borderNear(survey, spot, CELLS_ASTRAY, random)),
      tick: late(landing.tick),
    })),
    heroAt: late(plan.heroAt),
    rageAt: plan.rageAt === null ? null : late(plan.rageAt),
  };
  return (view) => (view.ticks % PACE !== 0 || random.below(3) === 0 ? null : followAssault(blurred, view));
}

/** The view at the end of such a raid. */
export function playUnsteadily(setup: RaidSetup, survey: Survey, plan: Assault, random: Random): RaidView {
  return raid.view(playOut(setup, unsteadyBot(survey, plan, random), PACE), 0);
}
