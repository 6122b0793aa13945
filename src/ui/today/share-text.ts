import { weekdayOf } from '../../puzzles/date.ts';
import { PUZZLE_KINDS } from '../../puzzles/puzzle.ts';
import { isSolved, type PuzzleDay, type PuzzleProgress } from '../../storage/puzzle-days.ts';
import { counted } from '../controls/words.ts';
import { dateInWords, LEVEL_NAMES, PUZZLE_NAMES } from './words.ts';

const MOST_CROSSES = 5;

function marksOf(progress: PuzzleProgress | undefined): string {
  const failed = (progress?.tries ?? 0) - Number(isSolved(progress));
  const crosses = failed > MOST_CROSSES ? `❌×${failed} ` : '❌'.repeat(failed);
  return (crosses + (isSolved(progress) ? '✅' : '')).trim() || '⬜';
}

/** A day's result, as a mark for each try. It names no move, cell or monster. A streak of 0 is left out. */
export function shareText(date: string, day: PuzzleDay, streak: number, link: string): string {
  return [
    `Skirmish Isles, ${dateInWords(date)} (${LEVEL_NAMES[weekdayOf(date)]})`,
    ...PUZZLE_KINDS.map((kind) => `${PUZZLE_NAMES[kind]} ${marksOf(day[kind])}`),
    ...(streak > 0 ? [`Streak: ${counted(streak, 'day')}`] : []),
    link,
  ].join('\n');
}
