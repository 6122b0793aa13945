import { localTimeOf } from '../puzzles/date.ts';
import { streaksOf } from '../puzzles/streak.ts';
import { loadPuzzles, solvedIn, streakDatesOf } from './puzzle-days.ts';

export interface PuzzleSummary {
  streak: number;
  /** From 0 to 3. */
  solvedToday: number;
}

/** What the home screen says of a player's puzzles, from one read. The owner is null for Guest. */
export async function loadPuzzleSummary(owner: string | null): Promise<PuzzleSummary> {
  const saved = await loadPuzzles(owner);
  const now = localTimeOf(new Date());
  return { streak: streaksOf(streakDatesOf(saved), now).current, solvedToday: solvedIn(saved.days[now.date]) };
}
