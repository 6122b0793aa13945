import { breachesIn } from '../../ecs/raid/breaches.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import { type RaidOptions, setUpRaid } from '../../ecs/raid/options.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import { playOut } from './play-out.ts';
import { createRaidBot } from './raid-bot.ts';

/** Has Hard raid a village to its end. */
export function tryVillage(options: RaidOptions): RaidSummary & { breaches: Spot[] } {
  const world = playOut(setUpRaid(options), createRaidBot('hard', 0));
  return { ...raid.summary(world), breaches: breachesIn(raid.view(world, 0).structures) };
}
