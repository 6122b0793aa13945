import * as v from 'valibot';
import { MEGABYTE, readJsonFile } from '../json-file.ts';
import type { Result } from '../result.ts';
import { keyword, list, read, type Schema, text, wholeNumber } from '../schema.ts';
import {
  type BuildingRules,
  buildingRulesSchema,
  FORMAT_1_RULES,
  type SiteRules,
  TODAYS_RULES,
} from './building-rules.ts';
import { COLUMNS, isOnBorder, isOnMap, ROWS, type Spot, type StructureKind } from './figures.ts';
import { STRUCTURE_KINDS } from './kinds.ts';

export const MAX_NAME_LENGTH = 30;

/** At its top left cell. */
export interface Structure {
  kind: StructureKind;
  row: number;
  column: number;
}

/** As its file has it. Format 2 is format 1 with `rules`. */
export interface Village {
  format: 1 | 2;
  name: string;
  structures: Structure[];
  rules?: BuildingRules;
}

/** A kind that is newer than the village goes by today's rules. */
export function rulesOf({ rules = FORMAT_1_RULES }: Pick<Village, 'rules'>): BuildingRules {
  return { ...rules, structures: { ...TODAYS_RULES.structures, ...rules.structures } };
}

/** The village, holding the rules of every kind that it has, so that no change of prices or sizes can spoil it. */
export function withOwnRules(village: Village): Village {
  const known = (village.rules ?? FORMAT_1_RULES).structures;
  if (village.structures.every(({ kind }) => known[kind])) return village;
  return { ...village, format: 2, rules: rulesOf(village) };
}

/** It stays format 1 for as long as today's rules are that format's, so that every release can open it. */
export function newVillage(name: string, structures: Structure[]): Village {
  const isFormat1 = JSON.stringify(TODAYS_RULES) === JSON.stringify(FORMAT_1_RULES);
  return isFormat1 ? { format: 1, name, structures } : { format: 2, name, structures, rules: TODAYS_RULES };
}

export function kindName(kind: string): string {
  return kind === 'tower' ? 'wizard tower' : kind.replace('-', ' ');
}

export function cellsOf({ kind, row, column }: Structure, sites: SiteRules): Spot[] {
  const { rows, columns } = sites.structures[kind];
  return Array.from({ length: rows * columns }, (_, index) => [
    row + Math.floor(index / columns),
    column + (index % columns),
  ]);
}

export function costOf(structures: Structure[], rules: BuildingRules): number {
  return structures.reduce((total, { kind }) => total + rules.structures[kind].cost, 0);
}

function placeOf({ kind, row, column }: Structure): string {
  return `the ${kindName(kind)} at row ${row}, column ${column}`;
}

/** The first reason why these structures cannot stand as they are. */
export function misplacement(structures: Structure[], sites: SiteRules): string | undefined {
  const taken = new Map<number, Structure>();
  for (const structure of structures) {
    for (const [row, column] of cellsOf(structure, sites)) {
      const other = taken.get(row * COLUMNS + column);
      if (!isOnMap(row, column))
        return `${placeOf(structure)} is off the map, which has rows 0 to ${ROWS - 1} and columns 0 to ${COLUMNS - 1}`;
      if (isOnBorder(row, column)) return `${placeOf(structure)} is on the border, which is kept clear for the raiders`;
      if ([sites.heroStart, ...sites.gates].some((spot) => spot[0] === row && spot[1] === column))
        return `${placeOf(structure)} is where the raiders start`;
      if (other) return `${placeOf(structure)} overlaps ${placeOf(other)}`;
      taken.set(row * COLUMNS + column, structure);
    }
  }
  return undefined;
}

export function hallFault(structures: Structure[]): string | undefined {
  const halls = structures.filter(({ kind }) => kind === 'town-hall').length;
  if (halls === 1) return undefined;
  return halls === 0
    ? 'there is no town hall, and it needs one'
    : `there are ${halls} town halls, and it may have only one`;
}

export function budgetFault(structures: Structure[], rules: BuildingRules): string | undefined {
  const cost = costOf(structures, rules);
  return cost > rules.budget ? `it costs ${cost}, which is over the budget of ${rules.budget}` : undefined;
}

const kindSchema = v.pipe(
  v.string(),
  v.transform((typed) =>
    keyword(typed)
      .replace(/^town[ _]?hall$/, 'town-hall')
      .replace(/^wizard[ _-]?/, ''),
  ),
  v.picklist(STRUCTURE_KINDS),
);
const line = wholeNumber(-1000, 1000);

/** The shape alone: a village that is still being built need not be fit to raid. */
export const draftVillageSchema: Schema<Village> = v.object({
  format: v.optional(v.picklist([1, 2]), 1),
  name: v.optional(text(MAX_NAME_LENGTH), 'Village'),
  structures: list(v.object({ kind: kindSchema, row: line, column: line }), 0, ROWS * COLUMNS),
  rules: v.optional(buildingRulesSchema),
});

export const villageSchema: Schema<Village> = v.pipe(
  draftVillageSchema,
  v.rawTransform(({ dataset: { value: village }, addIssue }) => {
    const { structures } = village;
    const rules = rulesOf(village);
    const fault = misplacement(structures, rules) ?? hallFault(structures) ?? budgetFault(structures, rules);
    if (fault) addIssue({ message: `cannot be raided: ${fault}` });
    return withOwnRules(village);
  }),
);

export function readVillage(input: unknown): Result<Village> {
  return read(villageSchema, input, 'The village');
}

export async function readVillageFile(file: Blob): Promise<Result<Village>> {
  const json = await readJsonFile(file, 'The village', MEGABYTE);
  return json.ok ? readVillage(json.value) : json;
}
