import { type Pair, perSeat, type Seat } from '../seat.ts';
import { type TypeTable, tabulate, UNTYPED } from '../type-chart.ts';
import { createGameWorld, type Entity, NOBODY, spawn, type World } from '../world.ts';
import type { ArenaSetup } from './setup.ts';

const COMPONENTS = ['Queue', 'Health', 'Attack', 'Type'] as const;

export interface ArenaWorld extends World<(typeof COMPONENTS)[number]> {
  setup: ArenaSetup;
  table: TypeTable;
  queues: Pair<Entity>;
  /** In fighting order. */
  teams: Pair<Entity[]>;
  /** By the defender's type: the best attacker from each place of the team onward. Filled in when first needed. */
  bestAttackers: Pair<Map<number, Int32Array>>;
}

export function createArenaWorld(setup: ArenaSetup): ArenaWorld {
  const [first, second] = setup.teams;
  const world: ArenaWorld = createGameWorld(COMPONENTS, 2 + first.monsters.length + second.monsters.length, {
    setup,
    table: tabulate(setup.chart),
    queues: perSeat(() => NOBODY),
    teams: perSeat((): Entity[] => []),
    bestAttackers: perSeat(() => new Map()),
  });
  world.queues = perSeat(() => spawn(world, { Queue: { front: 0 } }));
  world.teams = perSeat((seat) =>
    setup.teams[seat].monsters.map(({ health, attack, type }) =>
      spawn(world, {
        Health: { current: health, max: health },
        Attack: { power: attack },
        Type: { index: type === undefined ? UNTYPED : world.table.types.indexOf(type) },
      }),
    ),
  );
  return world;
}

/** The place of a team's first living monster. Only the front is ever hit, so all behind it are alive. */
export function frontOf(world: ArenaWorld, seat: Seat): number {
  return world.components.Queue.front[world.queues[seat]];
}

export function standingOf(world: ArenaWorld, seat: Seat): number {
  return world.teams[seat].length - frontOf(world, seat);
}
