import { type Raid, raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { RaidWorld } from '../../ecs/raid/world.ts';
import { isOver } from '../../ecs/systems/turn-order.ts';
import type { Bot } from '../bot.ts';

/** Has a bot play a whole raid, and returns the world at its end. The bot is asked once in `pace` ticks. */
export function playOut(setup: RaidSetup, bot: Bot<Raid>, pace = 1): RaidWorld {
  const world = raid.create(setup, 0, raid.rulesVersion);
  for (let tick = 0; !isOver(world); tick++) {
    const command = tick % pace === 0 && bot(raid.view(world, 0));
    if (command) raid.play(world, 0, command);
    raid.tick?.(world);
  }
  return world;
}
