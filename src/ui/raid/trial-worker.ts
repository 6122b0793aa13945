import { createRaidBot } from '../../bots/raid/raid-bot.ts';
import { raid } from '../../ecs/raid/raid.ts';
import { type RaidOptions, setUpRaid } from '../../ecs/raid/setup.ts';
import { isOver } from '../../ecs/systems/turn-order.ts';

/** Has Hard raid a village to its end, and answers with its score. */
self.onmessage = ({ data: options }: MessageEvent<RaidOptions>) => {
  const world = raid.create(setUpRaid(options), 0);
  const bot = createRaidBot('hard', 0);
  while (!isOver(world)) {
    const command = bot(raid.view(world, 0));
    if (command) raid.play(world, 0, command);
    raid.tick?.(world);
  }
  self.postMessage(raid.summary(world));
};
