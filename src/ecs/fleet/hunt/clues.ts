import type { Random } from '../../random.ts';
import type { Cell } from '../cells.ts';

/** A row or a column. `index` counts from 0. */
export interface Line {
  line: 'row' | 'column';
  index: number;
}

/** How many ship cells lie in a line, sunk or not. */
export interface Clue extends Line {
  count: number;
}

export const LINES = ['row', 'column'] as const;

export function cellsInLine({ line, index }: Line, size: number): Cell[] {
  return Array.from({ length: size }, (_, step) => (line === 'row' ? index * size + step : step * size + index));
}

export function allLines(size: number): Line[] {
  return LINES.flatMap((line) => Array.from({ length: size }, (_, index) => ({ line, index })));
}

export function clueFor(line: Line, shipCells: Cell[], size: number): Clue {
  return { ...line, count: cellsInLine(line, size).filter((cell) => shipCells.includes(cell)).length };
}

/**
 * Every line's clue, the most useful first. Rows and columns take turns, so that they cross. The fullest of each comes
 * first, to give the first shot a target, and then those furthest from the average, since they rule out the most.
 */
export function rankClues(shipCells: Cell[], size: number, random: Random): Clue[] {
  const surprise = ({ count }: Clue): number => Math.abs(count * size - shipCells.length);
  const ranked = LINES.map((line) => {
    const clues = Array.from({ length: size }, (_, index) => clueFor({ line, index }, shipCells, size));
    const [fullest, ...others] = random.shuffle(clues).sort((one, other) => other.count - one.count);
    return [fullest, ...others.sort((one, other) => surprise(other) - surprise(one))];
  });
  const [first, second] = ranked.sort((one, other) => other[0].count - one[0].count);
  return first.flatMap((clue, rank) => [clue, second[rank]]);
}
