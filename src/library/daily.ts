import { orThrow } from '../ecs/result.ts';
import { quote } from '../ecs/schema.ts';
import type { GameName, TypesOf } from '../games.ts';
import { readDate } from '../puzzles/date.ts';
import { makeDuelPuzzle } from '../puzzles/duel/duel-puzzle.ts';
import { makeHuntPuzzle } from '../puzzles/fleet/hunt-puzzle.ts';
import { type PuzzleSpec, specOfDate } from '../puzzles/puzzle.ts';

export interface DailyOptions {
  /** A date, such as 2027-03-01. */
  daily: string;
}

const MAKERS: { [Name in GameName]?: (spec: PuzzleSpec) => TypesOf<Name>['setup'] } = {
  duel: makeDuelPuzzle,
  fleet: makeHuntPuzzle,
};

export function asksForDaily(options: unknown): options is DailyOptions {
  return Object(options).daily !== undefined;
}

/** Like any other option, `daily` may be given as undefined. */
export function withoutDaily(options: unknown): unknown {
  if (!Object.hasOwn(Object(options), 'daily')) return options;
  const { daily: _, ...others } = Object(options);
  return others;
}

/** The setup and the seed of a date's puzzle. Throws where the options are bad, naming the field. */
export function dailyPuzzle<Name extends GameName>(
  game: Name,
  { daily, ...others }: DailyOptions,
): { setup: TypesOf<Name>['setup']; seed: number } {
  const make = MAKERS[game];
  if (!make) throw new Error(`The options: daily is for ${Object.keys(MAKERS).join(' and ')}, not ${quote(game)}.`);
  const other = Object.entries(others).find(([, value]) => value !== undefined);
  if (other) throw new Error(`The options: daily sets the whole match, so it cannot go with ${quote(other[0])}.`);
  const spec = specOfDate(orThrow(readDate(daily, 'The options: daily')));
  return { setup: make(spec), seed: spec.seed };
}
