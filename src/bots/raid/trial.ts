import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import { type RaidOptions, setUpRaid } from '../../ecs/raid/setup.ts';
import { isOver } from '../../ecs/systems/turn-order.ts';
import { createRaidBot } from './raid-bot.ts';

/** Has Hard raid a village to its end. */
export function tryVillage(options: RaidOptions): RaidSummary {
  const world = raid.create(setUpRaid(options), 0);
  const bot = createRaidBot('hard', 0);
  while (!isOver(world)) {
    const command = bot(raid.view(world, 0));
    if (command) raid.play(world, 0, command);
    raid.tick?.(world);
  }
  return raid.summary(world);
}
