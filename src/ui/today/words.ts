import type { PuzzleKind } from '../../puzzles/puzzle.ts';
import { isSolved, type PuzzleProgress } from '../../storage/puzzle-days.ts';
import { counted } from '../controls/words.ts';

export const PUZZLE_NAMES: Record<PuzzleKind, string> = { duel: 'Duel', hunt: 'Hunt', pit: 'Pit' };

export const LEVEL_NAMES = ['Calm', 'Breezy', 'Choppy', 'Rough', 'Stormy', 'Wild', 'Tempest'];

function formatter(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date) => format.format(Date.parse(date));
}

export const dayInWords = formatter({ weekday: 'long', day: 'numeric', month: 'long' });
export const dateInWords = formatter({ day: 'numeric', month: 'long', year: 'numeric' });
export const shortDate = formatter({ day: 'numeric', month: 'short' });
export const monthInWords = formatter({ month: 'long', year: 'numeric' });

export function describeProgress(progress: PuzzleProgress | undefined): string {
  if (progress?.result === 'shown') return 'Solution shown';
  const tries = counted(progress?.tries ?? 0, 'try', 'tries');
  if (isSolved(progress)) return `Solved in ${tries}`;
  if (progress?.commands) return 'Continue';
  return progress?.tries ? `${tries} so far` : 'Play';
}

/** What a winning try has changed. */
export function describeWin(before: PuzzleProgress, after: PuzzleProgress): string {
  if (before.result === 'shown') return 'It does not count, since you saw the solution.';
  if (before.result) return 'You had solved this one already.';
  return after.tries === 1 ? 'At the first try.' : `It took ${after.tries} tries.`;
}
