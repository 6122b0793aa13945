import * as v from 'valibot';
import { list, type Schema, text, wholeNumber } from '../ecs/schema.ts';
import type { EntryType } from './entry.ts';
import { ownedEntries } from './owned-entries.ts';
import { idSchema } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

/** What one player has met and done. It is kept so that a result need not read all of their play again. */
export interface SavedLogbook {
  format: 1;
  /** Null for Guest. */
  owner: string | null;
  /** Each is a kind, as in `duel-won`, or a kind and an id, as in `relic:prism`. */
  marks: string[];
  /** The id of the feat whose pennant and title the player has chosen. */
  pennant?: string;
  /** The version of the marks with which all stored play was read. Left out, some of it may be unread. */
  scanned?: number;
}

export const savedLogbookSchema: Schema<SavedLogbook> = v.object({
  format: v.literal(1),
  owner: v.nullable(idSchema),
  marks: list(text(100), 0, 10_000),
  pennant: v.optional(idSchema),
  scanned: v.optional(wholeNumber(1, 1000)),
});

const ENTRY_TYPE: EntryType<SavedLogbook> = { what: 'A player’s logbook', format: 1, schema: savedLogbookSchema };

const ENTRIES = ownedEntries('logbook:', ENTRY_TYPE, (owner): SavedLogbook => ({ format: 1, owner, marks: [] }));

export const { read: readLogbook, readAll: readLogbooks, remove: removeLogbook } = ENTRIES;

export function loadLogbook(owner: string | null): Promise<SavedLogbook> {
  return transact((transaction) => readLogbook(transaction, owner));
}

/** The only way that marks are written, so none is ever lost. A pennant that was chosen here stays. */
export async function mergeLogbook(
  transaction: Transaction,
  owner: string | null,
  { marks, pennant, scanned }: Omit<SavedLogbook, 'format' | 'owner'>,
): Promise<SavedLogbook> {
  const before = await readLogbook(transaction, owner);
  const after = {
    ...before,
    marks: [...new Set([...before.marks, ...marks])],
    pennant: before.pennant ?? pennant,
    scanned,
  };
  if (JSON.stringify(after) !== JSON.stringify(before)) ENTRIES.put(transaction, after);
  return after;
}

/** For when stored play has come in or changed hands. Each logbook then reads all of it at its next use. */
export async function requireScans(transaction: Transaction): Promise<void> {
  for (const { owner } of await readLogbooks(transaction)) await mergeLogbook(transaction, owner, { marks: [] });
}

export async function adoptGuestsLogbook(transaction: Transaction, owner: string): Promise<void> {
  const { marks, pennant } = await readLogbook(transaction, null);
  await mergeLogbook(transaction, owner, { marks, pennant });
  removeLogbook(transaction, null);
}

/** With no feat, the player flies no pennant. */
export function choosePennant(owner: string | null, feat: string | undefined): Promise<void> {
  return transact(async (transaction) =>
    ENTRIES.put(transaction, { ...(await readLogbook(transaction, owner)), pennant: feat }),
  );
}
