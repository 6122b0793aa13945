import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import firstData from '../../frozen/format-1/raid.json' with { type: 'json' };
import { orThrow } from '../result.ts';
import { list, read, type Schema, wholeNumber } from '../schema.ts';
import { type Figures, figuresOf, type Spot, spotSchema } from './figures.ts';

/** The figures that decide where structures may stand. */
export interface SiteRules {
  gates: Spot[];
  heroStart: Spot;
  /** By kind. */
  structures: Record<string, { rows: number; columns: number }>;
}

/** What a village is built under, and judged by for the rest of its life. */
export interface BuildingRules extends SiteRules {
  budget: number;
  structures: Record<string, { cost: number; rows: number; columns: number }>;
}

const gold = wholeNumber(0, 100_000);
const side = wholeNumber(1, 9);

export const buildingRulesSchema: Schema<BuildingRules> = v.object({
  budget: gold,
  gates: list(spotSchema, 3, 3),
  heroStart: spotSchema,
  structures: v.record(v.string(), v.object({ cost: gold, rows: side, columns: side })),
});

function rulesIn({
  classic,
  siege,
  building,
}: Record<'classic' | 'siege', object> & { building: { costs: Record<string, number> } }): BuildingRules {
  const sites = { ...classic, ...siege } as SiteRules;
  const priced = Object.entries(sites.structures).map(([kind, size]) => [
    kind,
    { ...size, cost: building.costs[kind] },
  ]);
  const rules = { ...sites, ...building, structures: Object.fromEntries(priced) };
  return orThrow(read(buildingRulesSchema, rules, 'The building rules'));
}

export const TODAYS_RULES: BuildingRules = rulesIn(data);

/** Those of every village that names none of its own. */
export const FORMAT_1_RULES: BuildingRules = rulesIn(firstData);

/** Today's Siege table, with the sizes and starting places that a village was laid out for. */
export function siegeFiguresFor({ gates, heroStart, structures }: BuildingRules): Figures {
  const figures = figuresOf('siege');
  const resized = Object.entries(figures.structures).map(([kind, each]) => {
    const { rows, columns } = structures[kind];
    return [kind, { ...each, rows, columns }];
  });
  return { ...figures, gates, heroStart, structures: Object.fromEntries(resized) };
}
