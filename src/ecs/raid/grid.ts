import * as v from 'valibot';
import { list, type Schema, wholeNumber } from '../schema.ts';
import type { Grid } from '../systems/area-attack.ts';

/** Every village lies on this grid. A smaller one leaves the rest of it to the sea. */
export const ROWS = 38;
export const COLUMNS = 40;
export const MAP: Grid = { rows: ROWS, columns: COLUMNS };

/** [row, column], from 0. */
export type Spot = [number, number];

/** An isle's shape, row by row, with `.` for land and `~` for sea. With no outline, the whole grid is land. */
export type Outline = string[];

export const spotSchema: Schema<Spot> = v.strictTuple([wholeNumber(0, ROWS - 1), wholeNumber(0, COLUMNS - 1)]);

export const outlineSchema: Schema<Outline> = list(
  v.pipe(
    v.string(),
    v.maxLength(COLUMNS, `is over the limit of ${COLUMNS} cells`),
    v.regex(/^[.~]*$/, 'must have only . for land and ~ for sea'),
  ),
  1,
  ROWS,
);

export function sizeOf(outline: Outline | undefined): Grid {
  return outline ? { rows: outline.length, columns: Math.max(...outline.map(({ length }) => length)) } : MAP;
}

export function spotAt(cell: number): Spot {
  return [Math.floor(cell / COLUMNS), cell % COLUMNS];
}

export function isOnMap(row: number, column: number): boolean {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

export function isLand(outline: Outline | undefined, row: number, column: number): boolean {
  return outline ? outline[row]?.[column] === '.' : isOnMap(row, column);
}

/** The border is the land beside the sea. Raiders come ashore on it, and nothing is built there. */
export function isOnBorder(outline: Outline | undefined, row: number, column: number): boolean {
  const isLandAt = (down: number, across: number): boolean => isLand(outline, row + down, column + across);
  return isLandAt(0, 0) && !(isLandAt(-1, 0) && isLandAt(1, 0) && isLandAt(0, -1) && isLandAt(0, 1));
}

/** The nearest cell that passes a test. The spot may be off the grid, and ties go to the top left. */
export function nearestSpot([row, column]: Spot, passes: (row: number, column: number) => boolean): Spot | undefined {
  let found: Spot | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let down = 0; down < ROWS; down++) {
    for (let across = 0; across < COLUMNS; across++) {
      const distance = (down - row) ** 2 + (across - column) ** 2;
      if (distance < least && passes(down, across)) [found, least] = [[down, across], distance];
    }
  }
  return found;
}
