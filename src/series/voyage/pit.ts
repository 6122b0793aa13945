import type { Arena } from '../../ecs/arena/arena.ts';
import { forecast } from '../../ecs/arena/fight.ts';
import type { ArenaMonster, ArenaSetup } from '../../ecs/arena/setup.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { Outcome } from '../../ecs/game.ts';
import { orThrow } from '../../ecs/result.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import type { Pit, PitFighter } from './state.ts';

/** A Pit's figures are this many times smaller than a Duel's, so that a fight can be worked out in the head. */
const HEALTH_SCALE = 10;
const ATTACK_SCALE = 28;

export function pitFighter({ id, sprite = id, name, type, attack }: Species, health: number): PitFighter {
  return {
    name,
    sprite,
    type,
    health: Math.ceil(health / HEALTH_SCALE),
    attack: Math.max(2, Math.round(attack / ATTACK_SCALE)),
  };
}

export function pitSetup({ fighters, lineUp }: Pit, order: number[], chart: TypeChart): ArenaSetup {
  const plain = ({ sprite: _, ...monster }: PitFighter): ArenaMonster => monster;
  return {
    rules: 'types',
    chart,
    teams: [
      { name: 'Your team', monsters: order.map((place) => plain(fighters[place])) },
      { name: 'The champions', monsters: lineUp.map(plain) },
    ],
  };
}

function arrangements(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((first, index) =>
    arrangements(items.toSpliced(index, 1), count - 1).map((rest) => [first, ...rest]),
  );
}

export function ordersOf({ fighters, lineUp }: Pit): number[][] {
  return arrangements([...fighters.keys()], Math.min(fighters.length, lineUp.length));
}

export function pitOutcome(setup: ArenaSetup): Outcome<Arena> {
  return { ...orThrow(forecast(createArenaWorld(setup))), resigned: false };
}

export function winningOrders(pit: Pit, chart: TypeChart): number[][] {
  return ordersOf(pit).filter((order) => pitOutcome(pitSetup(pit, order, chart)).winner === 0);
}
