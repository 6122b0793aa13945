import type { PuzzleKind } from '../../puzzles/puzzle.ts';
import { freshSeed } from '../match/seats.ts';

export const TODAY_PATH = '/today';

/** Matches a pasted link to a day or a puzzle. Its first group is the path. */
export const PUZZLE_LINK_PATTERN = /#(\/(today|practice)(\/[\w-]+)*)/;

export function dayPath(date: string, today: string): string {
  return date === today ? TODAY_PATH : `${TODAY_PATH}/${date}`;
}

export function puzzlePath(date: string, kind: PuzzleKind): string {
  return `${TODAY_PATH}/${date}/${kind}`;
}

/** The address holds the seed, so that a reload or a friend gets the same puzzle. Levels are counted from 1 there. */
export function newPracticePath(kind: PuzzleKind, level: number): string {
  return `/practice/${kind}/${level + 1}/${freshSeed()}`;
}
