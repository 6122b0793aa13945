import { type BuildingRules, FORMAT_1_RULES, type SiteRules, TODAYS_RULES } from './building-rules.ts';
import { CELLS, UNREACHED } from './distance-field.ts';
import type { Aim, Land, StructureKind } from './figures.ts';
import { COLUMNS, isLand, type Spot } from './grid.ts';

export const MAX_NAME_LENGTH = 30;

/** At its top left cell. */
export interface Structure {
  kind: StructureKind;
  row: number;
  column: number;
}

/** As its file has it. Format 2 adds the optional fields, and is raided with Conquest's army and spells. */
export interface Village {
  format: 1 | 2;
  name: string;
  structures: Structure[];
  rules?: BuildingRules;
  /** How it is drawn. */
  land?: Land;
  /** The second star is for every building of this kind, and by default for the town hall. */
  aim?: Aim;
}

/** A kind that is newer than the village goes by today's rules. */
export function rulesOf({ rules = FORMAT_1_RULES }: Pick<Village, 'rules'>): BuildingRules {
  return { ...rules, structures: { ...TODAYS_RULES.structures, ...rules.structures } };
}

/**
 * The village, holding the rules of every kind that it has, so that no change of prices or sizes can spoil it. One with
 * anything that format 1 lacks becomes format 2.
 */
export function withOwnRules(village: Village): Village {
  const known = (village.rules ?? FORMAT_1_RULES).structures;
  if (!village.structures.every(({ kind }) => known[kind])) return { ...village, format: 2, rules: rulesOf(village) };
  return village.land || village.aim ? { ...village, format: 2 } : village;
}

export function kindName(kind: string): string {
  return kind === 'tower' ? 'wizard tower' : kind.replace('-', ' ');
}

export function cellsOf({ kind, row, column }: Structure, sites: SiteRules): Spot[] {
  const { rows, columns } = sites.structures[kind];
  const cells: Spot[] = [];
  for (let down = 0; down < rows; down++) {
    for (let across = 0; across < columns; across++) cells.push([row + down, column + across]);
  }
  return cells;
}

export function structureAt<Kept extends Structure>(
  structures: Kept[],
  [row, column]: Spot,
  sites: SiteRules,
): Kept | undefined {
  return structures.find((structure) =>
    cellsOf(structure, sites).some((cell) => cell[0] === row && cell[1] === column),
  );
}

export function costOf(structures: Structure[], rules: BuildingRules): number {
  return structures.reduce((total, { kind }) => total + rules.structures[kind].cost, 0);
}

/** By cell: the cost of a step onto the bare ground, which is 1, or `UNREACHED` for the sea and for pools. */
export function groundCosts(structures: Structure[], sites: SiteRules): Int32Array {
  const costs = new Int32Array(CELLS).fill(sites.outline ? UNREACHED : 1);
  for (const [row, { length }] of (sites.outline ?? []).entries()) {
    for (let column = 0; column < length; column++)
      if (isLand(sites.outline, row, column)) costs[row * COLUMNS + column] = 1;
  }
  for (const pool of structures.filter(({ kind }) => kind === 'pool')) {
    for (const [row, column] of cellsOf(pool, sites)) costs[row * COLUMNS + column] = UNREACHED;
  }
  return costs;
}
