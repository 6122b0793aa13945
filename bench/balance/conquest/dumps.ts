import { PACE } from '../../../src/bots/raid/assault.ts';
import type { RaidCommand } from '../../../src/ecs/raid/commands.ts';
import type { Troop } from '../../../src/ecs/raid/figures.ts';
import { HEROES, TROOPS } from '../../../src/ecs/raid/kinds.ts';
import { raid } from '../../../src/ecs/raid/raid.ts';
import type { RaidSummary } from '../../../src/ecs/raid/score.ts';
import type { RaidSetup } from '../../../src/ecs/raid/setup.ts';
import { isOver } from '../../../src/ecs/systems/turn-order.ts';

/** The cards from the left and from the right, the best order, and the walkers ahead of the tortoises. */
const ORDERS: Troop[][] = [
  [...TROOPS],
  [...TROOPS].reverse(),
  ['tortoise', 'sapper', 'barbarian', 'archer', 'balloon', 'healer'],
  ['balloon', 'tortoise', 'archer', 'healer', 'barbarian', 'sapper'],
];

/** Gives the commands `gap` ticks apart, and then only watches. */
function dump(setup: RaidSetup, commands: RaidCommand[], gap: number): RaidSummary {
  const world = raid.create(setup, 0, raid.rulesVersion);
  for (let tick = 0, next = 0; !isOver(world); tick++) {
    while (next < commands.length && next * gap <= tick) raid.play(world, 0, commands[next++]);
    raid.tick?.(world);
  }
  return raid.summary(world);
}

/** The whole army at one gate with an idle hero: at each gate, with each hero, in each order, at once and at a person's pace. */
export function everyDump(setup: RaidSetup): RaidSummary[] {
  const { army } = setup.figures;
  const queues = ORDERS.map((order) => order.flatMap((troop): Troop[] => new Array(army[troop] ?? 0).fill(troop)));
  const distinct = [...new Map(queues.map((queue) => [queue.join(), queue])).values()];
  return [1, 2, 3].flatMap((gate) =>
    distinct.flatMap((queue) => {
      const commands = queue.map((troop): RaidCommand => ({ kind: 'deploy', troop, gate }));
      return HEROES.flatMap((hero) => [0, PACE].map((gap) => dump({ ...setup, hero }, commands, gap)));
    }),
  );
}
