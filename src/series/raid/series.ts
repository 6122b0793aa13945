import type { Outcome } from '../../ecs/game.ts';
import type { Hero } from '../../ecs/raid/figures.ts';
import { LEVEL_COUNT } from '../../ecs/raid/levels.ts';
import { setUpRaid } from '../../ecs/raid/options.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { Village } from '../../ecs/raid/village.ts';
import { type Pair, perSeat, type Seat } from '../../ecs/seat.ts';

export const SERIES_FORMAT = 2;

/**
 * A `run` is the Classic levels with one hero, and one defeat ends it. In a `feud`, two people raid each other's
 * villages in turn.
 */
export interface RaidSeries {
  format: typeof SERIES_FORMAT;
  kind: 'run' | 'feud';
  /** The raids that have not begun, in full, so that no change to the data files reaches them. */
  upcoming: RaidSetup[];
  results: RaidSummary[];
}

export function startRun(hero: Hero): RaidSeries {
  const upcoming = Array.from({ length: LEVEL_COUNT }, (_, index) => setUpRaid({ hero, level: index + 1 }));
  return { format: SERIES_FORMAT, kind: 'run', upcoming, results: [] };
}

/** The pairs are by person, in the order that they raid. */
export function startFeud(heroes: Pair<Hero>, villages: Pair<Village>): RaidSeries {
  const upcoming = perSeat((person) => setUpRaid({ hero: heroes[person], village: villages[1 - person] }));
  return { format: SERIES_FORMAT, kind: 'feud', upcoming, results: [] };
}

function isUnbeaten({ results }: RaidSeries): boolean {
  return results.every(({ stars }) => stars === 3);
}

/** The raid that comes next, and the series as it stands during that raid. Null once the series is over. */
export function next(series: RaidSeries): { setup: RaidSetup; series: RaidSeries } | null {
  const [setup, ...upcoming] = series.upcoming;
  return setup && (series.kind === 'feud' || isUnbeaten(series)) ? { setup, series: { ...series, upcoming } } : null;
}

/** A raid that was given up scores nothing. */
export function after(series: RaidSeries, { stars, destruction, ticks, resigned }: Outcome<Raid>): RaidSeries {
  const result = resigned ? { stars: 0, destruction: 0, ticks } : { stars, destruction, ticks };
  return { ...series, results: [...series.results, result] };
}

/** The ticks that a run took, where the raid that has just ended won it. */
export function winningTime(series: RaidSeries): number | undefined {
  const isWon = series.kind === 'run' && series.upcoming.length === 0 && isUnbeaten(series);
  return isWon ? series.results.reduce((total, { ticks }) => total + ticks, 0) : undefined;
}

/** More stars wins, then more destruction, then less time. Null is a draw. */
export function feudWinner({ results: [first, second] }: RaidSeries): Seat | null {
  const lead = first.stars - second.stars || first.destruction - second.destruction || second.ticks - first.ticks;
  // With nothing destroyed, being quicker only means having stopped sooner.
  if (lead === 0 || first.destruction + second.destruction === 0) return null;
  return lead > 0 ? 0 : 1;
}
