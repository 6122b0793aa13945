import type { PuzzleKind } from '../puzzles/puzzle.ts';
import {
  isSolved,
  type PuzzleProgress,
  putPuzzles,
  readPuzzles,
  type SavedPuzzles,
  solvedCount,
} from './puzzle-days.ts';
import type { Transaction } from './transaction.ts';

const WORST_FIRST: PuzzleProgress['result'][] = [undefined, 'shown', 'solved-later', 'solved-on-its-day'];

/** Of two solutions, the one in fewer tries is better. Otherwise it is the one played further, so no try is taken back. */
function isBetter(one: PuzzleProgress, other: PuzzleProgress): boolean {
  const lead =
    WORST_FIRST.indexOf(one.result) - WORST_FIRST.indexOf(other.result) ||
    (isSolved(one) ? other.tries - one.tries : one.tries - other.tries) ||
    (one.commands?.length ?? 0) - (other.commands?.length ?? 0);
  return lead > 0;
}

/** Gives the owner the better of the two at each puzzle. Returns how many more are then solved. */
export async function mergePuzzles(
  transaction: Transaction,
  owner: string | null,
  incoming: SavedPuzzles,
): Promise<number> {
  const stored = await readPuzzles(transaction, owner);
  const days = { ...stored.days };
  for (const [date, day] of Object.entries(incoming.days)) {
    for (const [kind, progress] of Object.entries(day)) {
      const known = days[date]?.[kind as PuzzleKind];
      if (progress && (!known || isBetter(progress, known))) days[date] = { ...days[date], [kind]: progress };
    }
  }
  const lastDate = ({ recent }: SavedPuzzles): string => recent.at(-1)?.date ?? '';
  const merged: SavedPuzzles = {
    ...stored,
    days,
    excused: [...new Set([...stored.excused, ...incoming.excused])],
    // Two devices' lists are not joined, since their dates would then look out of order.
    recent: lastDate(incoming) > lastDate(stored) ? incoming.recent : stored.recent,
  };
  putPuzzles(transaction, merged);
  return solvedCount(merged) - solvedCount(stored);
}
