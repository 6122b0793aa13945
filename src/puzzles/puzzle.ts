import { checksum } from '../ecs/checksum.ts';
import { weekdayOf } from './date.ts';

export const PUZZLE_KINDS = ['duel', 'hunt', 'pit'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const HARDEST_LEVEL = 6;

/** All that a puzzle is made from. The same spec gives the same puzzle on every device, and in every later release. */
export interface PuzzleSpec {
  seed: number;
  /** From 0, which is Monday's, to `HARDEST_LEVEL`, which is Sunday's. */
  level: number;
}

export function specOfDate(date: string): PuzzleSpec {
  return { seed: checksum(date), level: weekdayOf(date) };
}
