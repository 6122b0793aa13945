import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import { MEGABYTE, readJsonFile } from '../json-file.ts';
import type { Result } from '../result.ts';
import { keyword, list, read, type Schema, text, wholeNumber } from '../schema.ts';
import {
  COLUMNS,
  type Figures,
  figuresOf,
  isOnBorder,
  isOnMap,
  ROWS,
  type Spot,
  type StructureKind,
} from './figures.ts';
import { STRUCTURE_KINDS } from './kinds.ts';

const VILLAGE_FORMAT = 1;
export const MAX_NAME_LENGTH = 30;
export const BUDGET: number = data.building.budget;
export const COSTS: Record<StructureKind, number> = data.building.costs;

/** At its top left cell. */
export interface Structure {
  kind: StructureKind;
  row: number;
  column: number;
}

/** As its file has it. */
export interface Village {
  format: typeof VILLAGE_FORMAT;
  name: string;
  structures: Structure[];
}

export function kindName(kind: string): string {
  return kind === 'tower' ? 'wizard tower' : kind.replace('-', ' ');
}

export function cellsOf({ kind, row, column }: Structure, figures: Figures): Spot[] {
  const { rows, columns } = figures.structures[kind];
  return Array.from({ length: rows * columns }, (_, index) => [
    row + Math.floor(index / columns),
    column + (index % columns),
  ]);
}

export function costOf(structures: Structure[]): number {
  return structures.reduce((total, { kind }) => total + COSTS[kind], 0);
}

function placeOf({ kind, row, column }: Structure): string {
  return `the ${kindName(kind)} at row ${row}, column ${column}`;
}

/** The first reason why these structures cannot stand as they are. */
export function misplacement(structures: Structure[], figures: Figures): string | undefined {
  const taken = new Map<number, Structure>();
  for (const structure of structures) {
    for (const [row, column] of cellsOf(structure, figures)) {
      const other = taken.get(row * COLUMNS + column);
      if (!isOnMap(row, column))
        return `${placeOf(structure)} is off the map, which has rows 0 to ${ROWS - 1} and columns 0 to ${COLUMNS - 1}`;
      if (isOnBorder(row, column)) return `${placeOf(structure)} is on the border, which is kept clear for the raiders`;
      if ([figures.heroStart, ...figures.gates].some((spot) => spot[0] === row && spot[1] === column))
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

export function budgetFault(structures: Structure[]): string | undefined {
  return costOf(structures) > BUDGET
    ? `it costs ${costOf(structures)}, which is over the budget of ${BUDGET}`
    : undefined;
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
  format: v.optional(v.literal(VILLAGE_FORMAT), VILLAGE_FORMAT),
  name: v.optional(text(MAX_NAME_LENGTH), 'Village'),
  structures: list(v.object({ kind: kindSchema, row: line, column: line }), 0, ROWS * COLUMNS),
});

export const villageSchema: Schema<Village> = v.pipe(
  draftVillageSchema,
  v.rawTransform(({ dataset: { value: village }, addIssue }) => {
    const { structures } = village;
    const fault = misplacement(structures, figuresOf('siege')) ?? hallFault(structures) ?? budgetFault(structures);
    if (fault) addIssue({ message: `cannot be raided: ${fault}` });
    return village;
  }),
);

export function readVillage(input: unknown): Result<Village> {
  return read(villageSchema, input, 'The village');
}

export async function readVillageFile(file: Blob): Promise<Result<Village>> {
  const json = await readJsonFile(file, 'The village', MEGABYTE);
  return json.ok ? readVillage(json.value) : json;
}
