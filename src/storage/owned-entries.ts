import { type EntryType, readEntries, readEntry } from './entry.ts';
import type { Transaction } from './transaction.ts';

/** The entries of a type that each player has one of. Guest has one too, whose `owner` is null. */
interface OwnedEntries<T> {
  /** Gives an empty one where none is stored. */
  read(transaction: Transaction, owner: string | null): Promise<T>;
  readAll(transaction: Transaction): Promise<T[]>;
  put(transaction: Transaction, entry: T): void;
  remove(transaction: Transaction, owner: string | null): void;
}

export function ownedEntries<T extends { owner: string | null }>(
  prefix: string,
  type: EntryType<T>,
  emptyFor: (owner: string | null) => T,
): OwnedEntries<T> {
  const keyOf = (owner: string | null): string => prefix + (owner ?? '');
  return {
    read: async (transaction, owner) => (await readEntry(transaction, keyOf(owner), type)) ?? emptyFor(owner),
    readAll: (transaction) => readEntries(transaction, prefix, type),
    put: (transaction, entry) => transaction.put(keyOf(entry.owner), entry),
    remove: (transaction, owner) => transaction.remove(keyOf(owner)),
  };
}
