import { type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { querySides, queryTeams } from '../systems/teams.ts';
import { type TypeTable, tabulate, UNTYPED } from '../type-chart.ts';
import { createGameWorld, type Entity, type GameWorld, NOBODY, spawn } from '../world.ts';
import { COMPONENTS } from './components.ts';
import type { ArenaSetup } from './setup.ts';

/** No entity or component comes or goes in a battle, so `queues` and `teams` are queried once, at creation. */
export interface ArenaWorld extends GameWorld<typeof COMPONENTS> {
  setup: ArenaSetup;
  table: TypeTable;
  queues: Pair<Entity>;
  /** In fighting order. */
  teams: Pair<readonly Entity[]>;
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
  for (const seat of SEATS) {
    spawn(world, { Owner: { seat }, Queue: { front: 0 } });
    for (const [place, { health, attack, type }] of setup.teams[seat].monsters.entries()) {
      spawn(world, {
        Member: { seat, place },
        Health: { current: health, max: health },
        Attack: { power: attack },
        Type: { index: type === undefined ? UNTYPED : world.table.types.indexOf(type) },
      });
    }
  }
  world.queues = querySides(world, world.components.Queue);
  world.teams = queryTeams(world, [world.components.Attack, world.components.Health]);
  return world;
}

/** The place of a team's first living monster. Only the front is ever hit, so all behind it are alive. */
export function frontOf(world: ArenaWorld, seat: Seat): number {
  return world.components.Queue.front[world.queues[seat]];
}

export function standingOf(world: ArenaWorld, seat: Seat): number {
  return world.teams[seat].length - frontOf(world, seat);
}
