// A Pit is a fight for which a team is chosen, and put in order, against a line-up that is shown.
import type { Outcome } from '../game.ts';
import { orThrow } from '../result.ts';
import type { TypeChart } from '../type-chart.ts';
import type { Arena } from './arena.ts';
import { forecast } from './fight.ts';
import type { ArenaMonster, ArenaSetup } from './setup.ts';
import { type ArenaWorld, createArenaWorld } from './world.ts';

export interface PitFighter extends ArenaMonster {
  sprite: string;
}

/** As many of the `fighters` are chosen as the line-up has. An order lists their places, from first to last. */
export interface PitTeams {
  fighters: PitFighter[];
  lineUp: PitFighter[];
}

/** The words for the places in an order. */
export const ORDINALS = ['1st', '2nd', '3rd', '4th'];

export function pitSetup({ fighters, lineUp }: PitTeams, order: number[], chart: TypeChart): ArenaSetup {
  const plain = ({ sprite: _, ...monster }: PitFighter): ArenaMonster => monster;
  return {
    rules: 'types',
    chart,
    teams: [
      { name: 'Your team', monsters: order.map((place) => plain(fighters[place])) },
      { name: 'The line-up', monsters: lineUp.map(plain) },
    ],
  };
}

/** A world whose first team is all of the fighters. */
export function createPitWorld(pit: PitTeams, chart: TypeChart): ArenaWorld {
  return createArenaWorld(pitSetup(pit, [...pit.fighters.keys()], chart));
}

/** The same world with only these fighters, for trying many orders without making a world for each. */
export function withOrder(world: ArenaWorld, order: number[]): ArenaWorld {
  const [fighters, lineUp] = world.teams;
  return { ...world, teams: [order.map((place) => fighters[place]), lineUp] };
}

function arrangements(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((first, index) =>
    arrangements(items.toSpliced(index, 1), count - 1).map((rest) => [first, ...rest]),
  );
}

export function teamSizeOf({ fighters, lineUp }: PitTeams): number {
  return Math.min(fighters.length, lineUp.length);
}

export function ordersOf(pit: PitTeams): number[][] {
  return arrangements([...pit.fighters.keys()], teamSizeOf(pit));
}

export function pitOutcome(setup: ArenaSetup): Outcome<Arena> {
  return { ...orThrow(forecast(createArenaWorld(setup))), resigned: false };
}

export function isWinning(world: ArenaWorld, order: number[]): boolean {
  return orThrow(forecast(withOrder(world, order))).winner === 0;
}

export function winningOrders(pit: PitTeams, chart: TypeChart): number[][] {
  const world = createPitWorld(pit, chart);
  return ordersOf(pit).filter((order) => isWinning(world, order));
}
