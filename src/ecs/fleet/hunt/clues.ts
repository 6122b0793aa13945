import type { Random } from '../../random.ts';
import type { Cell } from '../cells.ts';

/** How many ship cells lie in a row or a column, sunk or not. `index` counts from 0. */
export interface Clue {
  line: 'row' | 'column';
  index: number;
  count: number;
}

export const LINES = ['row', 'column'] as const;

export function cellsInLine({ line, index }: Omit<Clue, 'count'>, size: number): Cell[] {
  return Array.from({ length: size }, (_, step) => (line === 'row' ? index * size + step : step * size + index));
}

/**
 * Every line's clue, the most useful first. Rows and columns take turns, so that they cross. The fullest of each comes
 * first, to give the first shot a target, and then those furthest from the average, since they rule out the most.
 */
export function rankClues(shipCells: Cell[], size: number, random: Random): Clue[] {
  const surprise = ({ count }: Clue): number => Math.abs(count * size - shipCells.length);
  const ranked = LINES.map((line) => {
    const clues = Array.from({ length: size }, (_, index): Clue => {
      const count = cellsInLine({ line, index }, size).filter((cell) => shipCells.includes(cell)).length;
      return { line, index, count };
    });
    const [fullest, ...others] = random.shuffle(clues).sort((one, other) => other.count - one.count);
    return [fullest, ...others.sort((one, other) => surprise(other) - surprise(one))];
  });
  const [first, second] = ranked.sort((one, other) => other[0].count - one[0].count);
  return first.flatMap((clue, rank) => [clue, second[rank]]);
}
