import * as v from 'valibot';
import type { GameTypes } from '../ecs/game.ts';
import { commandsSchema, type RecordedCommand } from '../ecs/record.ts';
import { list, type Schema, wholeNumber } from '../ecs/schema.ts';
import { readDate } from '../puzzles/date.ts';
import type { PuzzleKind } from '../puzzles/puzzle.ts';
import { MAX_RECENT, type StreakDates } from '../puzzles/streak.ts';
import type { EntryType } from './entry.ts';
import { ownedEntries } from './owned-entries.ts';
import { idSchema } from './players.ts';
import { transact } from './transaction.ts';

const MAX_DAYS = 40_000;
const DAY_MINUTES = 24 * 60;

/** How far a player has come with one date's puzzle of one kind. */
export interface PuzzleProgress {
  /** The tries that have ended, up to the one that solved it or the showing of the solution. */
  tries: number;
  /** Absent while it is open. One whose solution was `shown` can no longer be solved. */
  result?: 'solved-on-its-day' | 'solved-later' | 'shown';
  /** It was opened on its own day, so it may be finished after midnight. */
  begunOnItsDay?: boolean;
  /** The moves of the try that is under way. */
  commands?: RecordedCommand<GameTypes>[];
}

export type PuzzleDay = Partial<Record<PuzzleKind, PuzzleProgress>>;

/** One player's daily puzzles. */
export interface SavedPuzzles extends Omit<StreakDates, 'kept'> {
  format: 1;
  /** Null for Guest. */
  owner: string | null;
  /** By date. */
  days: Record<string, PuzzleDay>;
}

const daySchema = v.pipe(
  v.string(),
  v.check((date) => date === date.trim() && readDate(date, '').ok, 'must be a date such as 2027-03-01'),
);

const progressSchema = v.optional(
  v.object({
    tries: wholeNumber(0, 1_000_000),
    result: v.optional(v.picklist(['solved-on-its-day', 'solved-later', 'shown'])),
    begunOnItsDay: v.optional(v.boolean()),
    commands: v.optional(commandsSchema),
  }),
);

export const savedPuzzlesSchema: Schema<SavedPuzzles> = v.object({
  format: v.literal(1),
  owner: v.nullable(idSchema),
  days: v.pipe(
    v.record(daySchema, v.object({ duel: progressSchema, hunt: progressSchema, pit: progressSchema })),
    v.maxEntries(MAX_DAYS, 'is over the limit of 40,000'),
  ),
  excused: list(daySchema, 0, MAX_DAYS),
  recent: list(v.object({ date: daySchema, minutesAhead: wholeNumber(-DAY_MINUTES, DAY_MINUTES) }), 0, MAX_RECENT),
});

const ENTRY_TYPE: EntryType<SavedPuzzles> = {
  what: 'The record of a player’s puzzles',
  format: 1,
  schema: savedPuzzlesSchema,
};

const ENTRIES = ownedEntries(
  'puzzles:',
  ENTRY_TYPE,
  (owner): SavedPuzzles => ({ format: 1, owner, days: {}, excused: [], recent: [] }),
);

export const { read: readPuzzles, readAll: readAllPuzzles, put: putPuzzles, remove: removePuzzles } = ENTRIES;

export function loadPuzzles(owner: string | null): Promise<SavedPuzzles> {
  return transact((transaction) => readPuzzles(transaction, owner));
}

export function isSolved(progress: PuzzleProgress | undefined): boolean {
  return progress?.result === 'solved-on-its-day' || progress?.result === 'solved-later';
}

/** How many of a day's puzzles are solved. */
export function solvedIn(day: PuzzleDay = {}): number {
  return Object.values(day).filter(isSolved).length;
}

export function solvedCount({ days }: SavedPuzzles): number {
  return Object.values(days).reduce((total, day) => total + solvedIn(day), 0);
}

export function keepsStreak(day: PuzzleDay = {}): boolean {
  return Object.values(day).some((progress) => progress?.result === 'solved-on-its-day');
}

export function streakDatesOf({ days, excused, recent }: SavedPuzzles): StreakDates {
  return { kept: Object.keys(days).filter((date) => keepsStreak(days[date])), excused, recent };
}
