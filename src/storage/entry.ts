import { read, type Schema } from '../ecs/schema.ts';
import { sendAlert } from './alerts.ts';
import { type Transaction, transact } from './transaction.ts';

const DAMAGED = 'damaged:';

/** One type of stored entry. Every value carries the `format` that it was written in. */
export interface EntryType<T> {
  /** The entry's name in a notice, worded as the subject of a sentence. */
  what: string;
  format: number;
  schema: Schema<T>;
}

/** A type of entry that is stored once, under a fixed key. */
export interface FixedEntry<T> extends EntryType<T> {
  key: string;
}

export function isNewer(value: unknown, format: number): boolean {
  const stored = (value as { format?: unknown } | null)?.format;
  return typeof stored === 'number' && stored > format;
}

export function setAside(transaction: Transaction, key: string, value: unknown): void {
  transaction.put(`${DAMAGED}${new Date().toISOString()}:${key}`, value);
  transaction.remove(key);
}

/** Checks a stored value. A newer release's is left untouched and a damaged one is set aside, and neither is returned. */
export function checkEntry<T>(
  transaction: Transaction,
  key: string,
  value: unknown,
  type: EntryType<T>,
): T | undefined {
  if (value === undefined) return undefined;
  if (isNewer(value, type.format)) {
    transaction.protect(key);
    sendAlert({ kind: 'newer', what: type.what });
    return undefined;
  }
  const checked = read(type.schema, value, 'The entry');
  if (checked.ok) return checked.value;
  setAside(transaction, key, value);
  sendAlert({ kind: 'damaged', what: type.what, reason: checked.reason });
  return undefined;
}

export async function readEntry<T>(transaction: Transaction, key: string, type: EntryType<T>): Promise<T | undefined> {
  return checkEntry(transaction, key, await transaction.get(key), type);
}

export async function readEntries<T>(transaction: Transaction, prefix: string, type: EntryType<T>): Promise<T[]> {
  const entries = await transaction.entries(prefix);
  return entries.flatMap(([key, value]) => checkEntry(transaction, key, value, type) ?? []);
}

export function damagedEntries(): Promise<Record<string, unknown>> {
  return transact(async (transaction) => Object.fromEntries(await transaction.entries(DAMAGED)));
}

/** Every entry as it is stored, unchecked, so that it works whatever else is broken. */
export function exportEntries(): Promise<{ entries: Record<string, unknown>; partial?: true }> {
  return transact(async (transaction) => ({
    ...(transaction.isPartial && { partial: true }),
    entries: Object.fromEntries(await transaction.entries('')),
  }));
}
