import * as v from 'valibot';
import type { Outcome } from '../ecs/game.ts';
import type { Hero } from '../ecs/raid/figures.ts';
import { HEROES } from '../ecs/raid/kinds.ts';
import { LEVEL_COUNT } from '../ecs/raid/levels.ts';
import type { Raid } from '../ecs/raid/raid.ts';
import type { RaidSummary } from '../ecs/raid/score.ts';
import type { RaidOptions } from '../ecs/raid/setup.ts';
import { type Village, villageSchema } from '../ecs/raid/village.ts';
import { list, type Schema, wholeNumber } from '../ecs/schema.ts';
import type { Pair, Seat } from '../ecs/seat.ts';

/** The three Classic levels, with one hero. One defeat ends it. */
export interface Run {
  format: 1;
  kind: 'run';
  hero: Hero;
  results: RaidSummary[];
}

/** Two people raid each other's villages in turn. The pairs are by person, in the order that they raid. */
export interface Feud {
  format: 1;
  kind: 'feud';
  heroes: Pair<Hero>;
  villages: Pair<Village>;
  results: RaidSummary[];
}

export type RaidSeries = Run | Feud;

const hero = v.picklist(HEROES);
const results = list(
  v.object({ stars: wholeNumber(0, 3), destruction: wholeNumber(0, 100), ticks: wholeNumber(0, 1_000_000) }),
  0,
  LEVEL_COUNT,
);

export const seriesSchema: Schema<RaidSeries> = v.variant('kind', [
  v.object({ format: v.literal(1), kind: v.literal('run'), hero, results }),
  v.object({
    format: v.literal(1),
    kind: v.literal('feud'),
    heroes: v.strictTuple([hero, hero]),
    villages: v.strictTuple([villageSchema, villageSchema]),
    results,
  }),
]);

function isRazed({ stars }: RaidSummary): boolean {
  return stars === 3;
}

/** The options of the raid that comes next, or null once the series is over. */
export function next(series: RaidSeries): RaidOptions | null {
  const played = series.results.length;
  if (series.kind === 'feud')
    return played < 2 ? { hero: series.heroes[played], village: series.villages[1 - played] } : null;
  return played < LEVEL_COUNT && series.results.every(isRazed) ? { hero: series.hero, level: played + 1 } : null;
}

/** A raid that was given up scores nothing. */
export function after<Series extends RaidSeries>(
  series: Series,
  { stars, destruction, ticks, resigned }: Outcome<Raid>,
): Series {
  return {
    ...series,
    results: [...series.results, resigned ? { stars: 0, destruction: 0, ticks } : { stars, destruction, ticks }],
  };
}

/** The ticks that a run took, where it was won. */
export function winningTime(series: RaidSeries): number | undefined {
  const isWon = series.kind === 'run' && series.results.filter(isRazed).length === LEVEL_COUNT;
  return isWon ? series.results.reduce((total, { ticks }) => total + ticks, 0) : undefined;
}

/** More stars wins, then more destruction, then less time. Null is a draw. */
export function feudWinner({ results: [first, second] }: Feud): Seat | null {
  const lead = first.stars - second.stars || first.destruction - second.destruction || second.ticks - first.ticks;
  // With nothing destroyed, being quicker only means having stopped sooner.
  if (lead === 0 || first.destruction + second.destruction === 0) return null;
  return lead > 0 ? 0 : 1;
}
