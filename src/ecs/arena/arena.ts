import * as v from 'valibot';
import type { Game } from '../game.ts';
import { orThrow, refuse } from '../result.ts';
import { type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { type ArenaSummary, type Attack, attack, forecast, summaryOf } from './fight.ts';
import { type ArenaMonster, type ArenaSetup, readBattle, setupSchema } from './setup.ts';
import { type ArenaWorld, createArenaWorld, frontOf, standingOf } from './world.ts';

/** Only the front of each team is shown, so a view costs the same however large the teams are. */
export interface ArenaView {
  teams: Pair<{ name: string; standing: number; front: ArenaMonster | null }>;
}

export interface Arena {
  setup: ArenaSetup;
  world: ArenaWorld;
  command: never;
  event: Attack;
  view: ArenaView;
  summary: ArenaSummary;
}

const NO_ORDERS = 'Arena teams fight by themselves';

function setup(options: unknown): ArenaSetup {
  const battle = orThrow(readBattle(options));
  orThrow(forecast(createArenaWorld(battle)));
  return battle;
}

function viewTeam(world: ArenaWorld, seat: Seat): ArenaView['teams'][Seat] {
  const { name, monsters } = world.setup.teams[seat];
  const place = frontOf(world, seat);
  const standing = standingOf(world, seat);
  const health = world.components.Health.current[world.teams[seat][place]];
  return { name, standing, front: standing > 0 ? { ...monsters[place], health } : null };
}

export const arena: Game<Arena> = {
  name: 'arena',
  rulesVersion: 1,
  schemas: { setup: setupSchema, command: v.never(`is not needed: ${NO_ORDERS}`) },
  setup,
  create: createArenaWorld,
  waitingFor: () => null,
  play: () => refuse(`${NO_ORDERS}.`),
  tick(world) {
    const next = attack(world);
    return next ? [next] : [];
  },
  view: (world) => ({ teams: perSeat((seat) => viewTeam(world, seat)) }),
  summary: summaryOf,
  facts: (world) => SEATS.map((seat) => [standingOf(world, seat), viewTeam(world, seat).front?.health ?? 0]),
};
