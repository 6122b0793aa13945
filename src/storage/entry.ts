import { read, type Schema } from '../ecs/schema.ts';
import { raise } from './alerts.ts';
import { type Shelf, transact } from './shelf.ts';

const DAMAGED = 'damaged:';

/** One stored shape. Every value carries the `format` that it was written in. */
export interface Shape<T> {
  /** Reads as the subject of a sentence. */
  what: string;
  format: number;
  schema: Schema<T>;
}

/** A shape that is stored once, under a fixed key. */
export interface Slot<T> extends Shape<T> {
  key: string;
}

export function isNewer(value: unknown, format: number): boolean {
  const stored = (value as { format?: unknown } | null)?.format;
  return typeof stored === 'number' && stored > format;
}

export function setAside(shelf: Shelf, key: string, value: unknown): void {
  shelf.put(`${DAMAGED}${new Date().toISOString()}:${key}`, value);
  shelf.remove(key);
}

/** Gives nothing for a value that cannot be used: a newer release's is left untouched, a damaged one is set aside. */
export function checkEntry<T>(shelf: Shelf, key: string, value: unknown, shape: Shape<T>): T | undefined {
  if (value === undefined) return undefined;
  if (isNewer(value, shape.format)) {
    shelf.protect(key);
    raise({ kind: 'newer', what: shape.what });
    return undefined;
  }
  const checked = read(shape.schema, value, 'The entry');
  if (checked.ok) return checked.value;
  setAside(shelf, key, value);
  raise({ kind: 'damaged', what: shape.what, reason: checked.reason });
  return undefined;
}

export async function readEntry<T>(shelf: Shelf, key: string, shape: Shape<T>): Promise<T | undefined> {
  return checkEntry(shelf, key, await shelf.get(key), shape);
}

export async function readEntries<T>(shelf: Shelf, prefix: string, shape: Shape<T>): Promise<T[]> {
  const entries = await shelf.entries(prefix);
  return entries.flatMap(([key, value]) => checkEntry(shelf, key, value, shape) ?? []);
}

function dump(prefix: string): Promise<Record<string, unknown>> {
  return transact(async (shelf) => Object.fromEntries(await shelf.entries(prefix)));
}

export function damagedEntries(): Promise<Record<string, unknown>> {
  return dump(DAMAGED);
}

/** Every entry as it is stored, unchecked, so that it works whatever else is broken. */
export function allEntries(): Promise<Record<string, unknown>> {
  return dump('');
}
