import { type RaidOptions, setUpRaid } from '../../ecs/raid/options.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import { playOut } from './play-out.ts';
import { createRaidBot } from './raid-bot.ts';

/** Has Hard raid a village to its end. */
export function tryVillage(options: RaidOptions): RaidSummary {
  const world = playOut(setUpRaid(options), createRaidBot('hard', 0));
  return raid.summary(world);
}
