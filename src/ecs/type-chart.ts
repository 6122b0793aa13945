import * as v from 'valibot';
import builtInChart from '../data/chart.json' with { type: 'json' };
import firstChart from '../frozen/format-1/chart.json' with { type: 'json' };
import { keyword, quote, type Schema, text } from './schema.ts';

/** Damage multipliers by attacking type, then defending type. A pair that is left out is neutral. */
export type TypeChart = Record<string, Record<string, number>>;

/** A chart as the systems read it: `scales[attacker * types.length + defender]`, in parts of `NEUTRAL`. */
export interface TypeTable {
  types: string[];
  scales: Int32Array;
}

/** Multipliers are kept as whole ten-thousandths, because 100 × 0.29 rounds down to 28 in floating point. */
export const NEUTRAL = 10_000;
export const UNTYPED = -1;
const MAX_MULTIPLIER = 100;
const MAX_TYPES = 100;

/** Today's chart. It names every pair, so that a file which is saved with it leaves none to `FILE_CHART`. */
export const BUILT_IN_CHART: TypeChart = withEveryPair(builtInChart);

/** What a roster's or a battle file's chart adds to. It belongs to the file format, so a file never changes its meaning. */
export const FILE_CHART: TypeChart = firstChart;

export const typeNameSchema: v.GenericSchema<string> = v.pipe(text(30), v.trim());

const multiplierSchema = v.pipe(
  v.number(),
  v.check(
    (value) => value >= 0 && value <= MAX_MULTIPLIER && Math.round(value * NEUTRAL) / NEUTRAL === value,
    ({ input }) => `must be a number from 0 to ${MAX_MULTIPLIER} with at most four decimals, not ${input}`,
  ),
);

function byType<Value>(value: Schema<Value>): Schema<Record<string, Value>> {
  return v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input), 'must be an object with a field for each type, not a list'),
    v.record(typeNameSchema, value),
  );
}

const withinTypeLimit = v.check(
  (chart: TypeChart) => typesOf(chart).length <= MAX_TYPES,
  `is over the limit of ${MAX_TYPES} types`,
);

export const chartSchema: Schema<TypeChart> = v.pipe(byType(byType(multiplierSchema)), withinTypeLimit);

/** Reads a chart that adds to `base`, and overrides it pair by pair. */
export function chartExtending(base: TypeChart): Schema<TypeChart> {
  return v.pipe(
    v.nullish(chartSchema, {}),
    v.transform((extra) => extendChart(base, extra)),
    withinTypeLimit,
  );
}

export function typesOf(chart: TypeChart): string[] {
  return [...new Set([...Object.keys(chart), ...Object.values(chart).flatMap(Object.keys)])];
}

/** Returns a function that gives a type's spelling in the chart, whatever its case or the spaces around it. */
export function typeSpeller(types: string[]): (typed: string) => string | undefined {
  const spellings = new Map(types.toReversed().map((type) => [keyword(type), type]));
  return (typed) => spellings.get(keyword(typed));
}

export function unknownType(typed: string, chart: TypeChart): string {
  return `is ${quote(typed)}, which is not a known type. Use ${typesOf(chart).join(', ')}, or add it to the chart`;
}

function withEveryPair(chart: TypeChart): TypeChart {
  const types = typesOf(chart);
  const neutralRow = Object.fromEntries(types.map((type) => [type, 1]));
  return Object.fromEntries(types.map((type) => [type, { ...neutralRow, ...chart[type] }]));
}

function extendChart(base: TypeChart, extra: TypeChart): TypeChart {
  const spell = typeSpeller([...typesOf(base), ...typesOf(extra)]);
  const rows = new Map(Object.entries(structuredClone(base)));
  for (const [typed, row] of Object.entries(extra)) {
    const attacker = spell(typed) ?? typed;
    const cells = Object.entries(row).map(([defender, multiplier]) => [spell(defender), multiplier]);
    rows.set(attacker, { ...rows.get(attacker), ...Object.fromEntries(cells) });
  }
  return Object.fromEntries(rows);
}

export function tabulate(chart: TypeChart): TypeTable {
  const types = typesOf(chart);
  const scales = new Int32Array(types.length * types.length).fill(NEUTRAL);
  for (const [attacker, row] of Object.entries(chart)) {
    for (const [defender, multiplier] of Object.entries(row)) {
      scales[types.indexOf(attacker) * types.length + types.indexOf(defender)] = Math.round(multiplier * NEUTRAL);
    }
  }
  return { types, scales };
}
