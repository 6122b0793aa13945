import { dayOf, type LocalTime, localTimeOf } from '../puzzles/date.ts';
import type { PuzzleKind } from '../puzzles/puzzle.ts';
import { MAX_RECENT, newlyExcused } from '../puzzles/streak.ts';
import { type PuzzleProgress, putPuzzles, readPuzzles, type SavedPuzzles, streakDatesOf } from './puzzle-days.ts';
import { transact } from './transaction.ts';

/** Names one player's progress with one daily puzzle. The owner is null for Guest. */
export interface DailyPuzzle {
  owner: string | null;
  date: string;
  kind: PuzzleKind;
}

/** What a player does with a puzzle. */
export type PuzzleAction =
  | { kind: 'open' | 'show-solution' }
  | { kind: 'move'; commands: PuzzleProgress['commands'] }
  | { kind: 'end-try'; isSolved: boolean };

export const UNTRIED: PuzzleProgress = { tries: 0 };

/** `daysLate` is how long ago the puzzle's own day was. */
export function progressAfter(progress: PuzzleProgress, action: PuzzleAction, daysLate: number): PuzzleProgress {
  if (action.kind === 'move') return { ...progress, commands: action.commands };
  if (action.kind === 'open') return daysLate === 0 ? { ...progress, begunOnItsDay: true } : progress;
  const { commands: _, ...ended } = progress;
  if (ended.result) return ended;
  if (action.kind !== 'end-try') return { ...ended, result: 'shown' };
  const tries = ended.tries + 1;
  if (!action.isSolved) return { ...ended, tries };
  // A flight west can turn the date back by one while a puzzle is open.
  const isOnItsDay = daysLate === 0 || (ended.begunOnItsDay && Math.abs(daysLate) === 1);
  return { ...ended, tries, result: isOnItsDay ? 'solved-on-its-day' : 'solved-later' };
}

/** Stores what is excused now, since later days would no longer show the reason for it. */
function withTodayKept(saved: SavedPuzzles, now: LocalTime): SavedPuzzles {
  const earlier = saved.recent.at(-1)?.date === now.date ? saved.recent.slice(0, -1) : saved.recent;
  return {
    ...saved,
    excused: [...new Set([...saved.excused, ...newlyExcused(streakDatesOf(saved), now)])],
    recent: [...earlier, now].slice(-MAX_RECENT),
  };
}

export function isSameTry(one: PuzzleProgress, other: PuzzleProgress): boolean {
  const placeOf = ({ tries, result, commands = [] }: PuzzleProgress): string =>
    JSON.stringify([tries, result, commands]);
  return placeOf(one) === placeOf(other);
}

/**
 * Stores an action, and returns the progress that follows. Where the try was played on from `previous`, and another tab
 * has played on from there first, it writes nothing and returns undefined.
 */
export function savePuzzleAction(
  { owner, date, kind }: DailyPuzzle,
  action: PuzzleAction,
  previous?: PuzzleProgress,
): Promise<PuzzleProgress | undefined> {
  return transact(async (transaction) => {
    const now = localTimeOf(new Date());
    const stored = await readPuzzles(transaction, owner);
    // While storage cannot be read, play goes on from what this tab knows.
    const before = stored.days[date]?.[kind] ?? (transaction.isPartial ? previous : undefined) ?? UNTRIED;
    if (previous && !isSameTry(before, previous)) return undefined;
    const after = progressAfter(before, action, dayOf(now.date) - dayOf(date));
    if (JSON.stringify(after) === JSON.stringify(before)) return after;
    const keepsToday = date === now.date && !before.result && after.result === 'solved-on-its-day';
    const saved = keepsToday ? withTodayKept(stored, now) : stored;
    putPuzzles(transaction, { ...saved, days: { ...saved.days, [date]: { ...saved.days[date], [kind]: after } } });
    return after;
  });
}
