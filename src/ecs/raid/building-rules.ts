import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import firstData from '../../frozen/format-1/raid.json' with { type: 'json' };
import { orThrow } from '../result.ts';
import { list, read, type Schema, wholeNumber } from '../schema.ts';
import { LARGEST_CAMP } from './army.ts';
import { conquestFigures, type Figures } from './figures.ts';
import { type Outline, outlineSchema, type Spot, spotSchema } from './grid.ts';

/** The figures that decide where structures may stand. */
export interface SiteRules {
  gates: Spot[];
  heroStart: Spot;
  outline?: Outline;
  /** By kind. */
  structures: Record<string, { rows: number; columns: number }>;
}

/** What a village is built under, and judged by for the rest of its life. */
export interface BuildingRules extends SiteRules {
  budget: number;
  /** In ticks. */
  timeLimit?: number;
  /** The places in the raider's camp. */
  camp?: number;
  structures: Record<string, { cost: number; rows: number; columns: number }>;
}

const gold = wholeNumber(0, 100_000);
const side = wholeNumber(1, 9);

export const buildingRulesSchema: Schema<BuildingRules> = v.object({
  budget: gold,
  gates: list(spotSchema, 3, 3),
  heroStart: spotSchema,
  outline: v.optional(outlineSchema),
  timeLimit: v.optional(wholeNumber(200, 6000)),
  camp: v.optional(wholeNumber(1, LARGEST_CAMP)),
  structures: v.record(v.string(), v.object({ cost: gold, rows: side, columns: side })),
});

function rulesIn(
  { gates, heroStart, structures }: Record<'gates' | 'heroStart' | 'structures', object>,
  { budget, costs }: { budget: number; costs: Record<string, number> },
): BuildingRules {
  const priced = Object.entries(structures).map(([kind, size]) => [kind, { ...size, cost: costs[kind] }]);
  const rules = { budget, gates, heroStart, structures: Object.fromEntries(priced) };
  return orThrow(read(buildingRulesSchema, rules, 'The building rules'));
}

export const TODAYS_RULES: BuildingRules = rulesIn(conquestFigures(), data.building);
/** Those of every village that names none of its own. */
export const FORMAT_1_RULES: BuildingRules = rulesIn(firstData.classic, firstData.building);

/** A rule table, with the isle, sizes and time that a village was laid out for. */
export function fittedTo(
  figures: Figures,
  { gates, heroStart, outline, timeLimit, structures }: BuildingRules,
): Figures {
  const resized = Object.entries(figures.structures).map(([kind, each]) => {
    const { rows, columns } = structures[kind];
    return [kind, { ...each, rows, columns }];
  });
  return {
    ...figures,
    gates,
    heroStart,
    ...(outline && { outline }),
    timeLimit: timeLimit ?? figures.timeLimit,
    structures: Object.fromEntries(resized),
  };
}
