import { localTimeOf } from '../../puzzles/date.ts';
import { HARDEST_LEVEL, PUZZLE_KINDS, specOfDate } from '../../puzzles/puzzle.ts';
import { streaksOf } from '../../puzzles/streak.ts';
import { type SavedPuzzles, solvedCount, solvedIn, streakDatesOf } from '../../storage/puzzle-days.ts';
import { BARS } from './feats.ts';
import { type Mark, marksIf, marksUpTo } from './marks.ts';

export function puzzleMarks(saved: SavedPuzzles): Mark[] {
  const { best } = streaksOf(streakDatesOf(saved), localTimeOf(new Date()));
  const fullDays = Object.entries(saved.days).filter(([, day]) => solvedIn(day) === PUZZLE_KINDS.length);
  return [
    ...marksUpTo('streak', Math.min(best, BARS.streakDays)),
    ...marksIf({
      'puzzle-solved': solvedCount(saved),
      'puzzle-sunday': fullDays.some(([date]) => specOfDate(date).level === HARDEST_LEVEL),
    }),
  ];
}
