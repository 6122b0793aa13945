import * as v from 'valibot';
import { villageFromMap } from '../../ecs/raid/levels.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import { setupSchema } from '../../ecs/raid/setup.ts';
import type { Result } from '../../ecs/result.ts';
import { list, read, type Schema, wholeNumber } from '../../ecs/schema.ts';
import figures from '../../frozen/format-1/raid.json' with { type: 'json' };
import levels from '../../frozen/format-1/villages.json' with { type: 'json' };
import { type RaidSeries, SERIES_FORMAT } from './series.ts';

const MAX_RAIDS = 100;

const scoreSchema = v.object({
  stars: wholeNumber(0, 3),
  destruction: wholeNumber(0, 100),
  ticks: wholeNumber(0, 1_000_000),
});
const results = list(scoreSchema, 0, MAX_RAIDS);

/** A stored outcome is checked only when its raid is played again, and a backup may have been edited. */
export function isScore(outcome: unknown): outcome is RaidSummary {
  return v.is(scoreSchema, outcome);
}

const seriesSchema: Schema<RaidSeries> = v.pipe(
  v.object({
    format: v.literal(SERIES_FORMAT),
    kind: v.picklist(['run', 'feud']),
    upcoming: list(setupSchema, 0, MAX_RAIDS),
    results,
  }),
  v.check(
    ({ kind, upcoming, results }) => kind === 'run' || upcoming.length + results.length === 1,
    'must have two raids',
  ),
);

const pair = v.strictTuple([v.unknown(), v.unknown()]);

/** Format 1 named its heroes and villages, and set each raid up from the data files as it came. */
const format1Schema = v.pipe(
  v.variant('kind', [
    v.object({ kind: v.literal('run'), hero: v.unknown(), results }),
    v.object({ kind: v.literal('feud'), heroes: pair, villages: pair, results }),
  ]),
  v.transform((series): unknown => {
    const raids =
      series.kind === 'run'
        ? levels.map(({ name, map }) => ({
            rules: 'classic',
            figures: figures.classic,
            hero: series.hero,
            village: villageFromMap(name, map),
          }))
        : series.heroes.map((hero, person) => ({
            rules: 'siege',
            figures: { ...figures.classic, ...figures.siege },
            hero,
            village: series.villages[1 - person],
          }));
    return { ...series, format: SERIES_FORMAT, upcoming: raids.slice(series.results.length + 1) };
  }),
  seriesSchema,
);

/** Reads the series, of any format, that is stored with a raid. */
export function readSeries(stored: unknown): Result<RaidSeries> {
  return read(Object(stored).format === 1 ? format1Schema : seriesSchema, stored, 'The series');
}
