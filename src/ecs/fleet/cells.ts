import { accept, type Result, refuse } from '../result.ts';
import { quote } from '../schema.ts';

/** Row × the board's size + column, both from 0. */
export type Cell = number;

const LETTERS = 26;
const LETTER_A = 65;

/** After Z comes AA. */
export function rowName(row: number): string {
  return (
    (row >= LETTERS ? rowName(Math.floor(row / LETTERS) - 1) : '') + String.fromCharCode(LETTER_A + (row % LETTERS))
  );
}

export function cellName(cell: Cell, size: number): string {
  return `${rowName(Math.floor(cell / size))}${(cell % size) + 1}`;
}

export function isOnBoard(row: number, column: number, size: number): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

/** Reads a name that is known to be valid, such as one in a view. */
export function cellNamed(name: string, size: number): Cell {
  let row = 0;
  let index = 0;
  for (; name.charCodeAt(index) >= LETTER_A; index++) row = row * LETTERS + name.charCodeAt(index) - LETTER_A + 1;
  return (row - 1) * size + Number(name.slice(index)) - 1;
}

/** Case, commas and spacing never matter. */
export function readCell(typed: string, size: number): Result<Cell> {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(typed.replace(/[\s,]/g, '').toUpperCase()) ?? [];
  if (!letters) return refuse(`${quote(typed)} is not a cell. Give a row letter and a column number, such as B4.`);
  const cell = cellNamed(letters + digits, size);
  if (Number(digits) >= 1 && Number(digits) <= size && cell < size * size) return accept(cell);
  return refuse(
    `${quote(letters + digits)} is off the board, which runs from A1 to ${cellName(size * size - 1, size)}. Try a cell such as B4.`,
  );
}

/** The cells that touch these, corners included. */
export function cellsAround(cells: readonly Cell[], size: number): Cell[] {
  const around = new Set<Cell>();
  for (const cell of cells) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    for (let near = Math.max(0, row - 1); near <= Math.min(size - 1, row + 1); near++) {
      for (let side = Math.max(0, column - 1); side <= Math.min(size - 1, column + 1); side++)
        around.add(near * size + side);
    }
  }
  for (const cell of cells) around.delete(cell);
  return [...around];
}
