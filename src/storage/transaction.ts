import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { announceWrite, sendAlert } from './alerts.ts';

/** The stored entries, as one transaction sees them. */
export interface Transaction {
  get(key: string): Promise<unknown>;
  entries(prefix: string): Promise<[string, unknown][]>;
  put(key: string, value: unknown): void;
  remove(key: string): void;
  /** Keeps this tab from ever writing over the key. What it puts there stays in memory. */
  protect(key: string): void;
  /** True where the store could not be read, so that only what this tab holds in memory is seen. */
  isPartial: boolean;
}

/** By key. Undefined stands for no entry. */
type Entries = Map<string, unknown>;

interface PendingChanges {
  changes: Entries;
  /** The stored values that the changes were based on. */
  seen: Entries;
}

type Work<T> = (transaction: Transaction) => Promise<T>;

/** Is told the share of a transaction's writes that are done. */
type Progress = (share: number) => void;

/** Merges entries, as they are stored, into what the transaction holds. */
type Merge = (transaction: Transaction, entries: Record<string, unknown>) => Promise<unknown>;

const connect = (): UseStore => createStore('skirmish-isles', 'entries');

let database = connect();
const protectedKeys = new Set<string>();
/** Changes that could not be written. Reads see them, so play goes on, and each later transaction tries them again. */
let unsaved: PendingChanges = { changes: new Map(), seen: new Map() };
let isFailing = false;
let loadMerge: () => Promise<Merge>;
let queue: Promise<unknown> = Promise.resolve();

class Unreadable extends Error {}

async function storedEntries(store: IDBObjectStore | null, from: string, to = from): Promise<[string, unknown][]> {
  if (!store) return [];
  try {
    const range = IDBKeyRange.bound(from, to);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    return keys.map((key, index) => [String(key), values[index]]);
  } catch (cause) {
    throw new Unreadable('The storage could not be read.', { cause });
  }
}

async function storedValue(store: IDBObjectStore | null, key: string): Promise<unknown> {
  return (await storedEntries(store, key)).at(0)?.[1];
}

function transactionOver(store: IDBObjectStore | null, { changes, seen }: PendingChanges): Transaction {
  return {
    async get(key) {
      if (changes.has(key)) return changes.get(key);
      return seen.set(key, await storedValue(store, key)).get(key);
    },
    async entries(prefix) {
      const stored = await storedEntries(store, prefix, `${prefix}\uffff`);
      for (const [key, value] of stored) if (!changes.has(key)) seen.set(key, value);
      return [...new Map([...stored, ...changes])].filter(
        ([key, value]) => key.startsWith(prefix) && value !== undefined,
      );
    },
    put: (key, value) => changes.set(key, value),
    remove: (key) => changes.set(key, undefined),
    protect: (key) => protectedKeys.add(key),
    isPartial: store === null,
  };
}

/** Copies the changes whose keys pass the filter. */
function partOf({ changes, seen }: PendingChanges, isWanted: (key: string) => boolean = () => true): PendingChanges {
  const kept = (entries: Entries): Entries =>
    new Map([...entries].filter(([key]) => changes.has(key) && isWanted(key)));
  return { changes: kept(changes), seen: kept(seen) };
}

const isProtected = (key: string): boolean => protectedKeys.has(key);

/** Whether the unsaved changes are based on entries that another tab has since changed, or that could not be read. */
async function isOutdated(store: IDBObjectStore): Promise<boolean> {
  for (const [key, value] of unsaved.seen) {
    if (!isProtected(key) && JSON.stringify(await storedValue(store, key)) !== JSON.stringify(value)) return true;
  }
  return false;
}

async function commit(store: IDBObjectStore, changes: Entries, onProgress?: Progress): Promise<void> {
  let written = 0;
  try {
    for (const [key, value] of changes) {
      if (isProtected(key)) continue;
      const request = value === undefined ? store.delete(key) : store.put(value, key);
      if (onProgress) request.onsuccess = () => onProgress(++written / changes.size);
    }
  } catch (error) {
    // Left alone, the transaction would commit the writes that came before the failure.
    store.transaction.abort();
    throw error;
  }
  await promisifyRequest(store.transaction);
  if (changes.size > 0) announceWrite([...changes.keys()]);
}

function report(failed: boolean): void {
  if (failed !== isFailing) sendAlert({ kind: failed ? 'cannot-save' : 'saving-again' });
  isFailing = failed;
}

/** Tries the work once. Gives null, without running it, if the unsaved changes must be merged first. */
async function attempt<T>(work: Work<T>, onProgress?: Progress, mayReconnect = true): Promise<{ value: T } | null> {
  let pending = partOf(unsaved);
  let result: Promise<T> | undefined;
  try {
    await database('readwrite', async (store) => {
      if (await isOutdated(store)) return;
      result = work(transactionOver(store, pending));
      await result;
      await commit(store, pending.changes, onProgress);
    });
    if (!result) return null;
    unsaved = partOf(pending, isProtected);
    report(false);
  } catch (error) {
    const isUnreachable = !result || error instanceof Unreadable;
    // Where it was the work that failed, and not the storage, this throws again and nothing is kept.
    if (!isUnreachable) await result;
    // iOS closes a background page's connection without the `close` event that idb-keyval waits for.
    if (mayReconnect && (error as Error | null)?.name !== 'QuotaExceededError') {
      database = connect();
      return attempt(work, onProgress, false);
    }
    if (isUnreachable) {
      pending = partOf(unsaved);
      result = work(transactionOver(null, pending));
    }
    await result;
    unsaved = partOf(pending);
    report(true);
  }
  return { value: (await result) as T };
}

/** Merges the unsaved changes like a backup, since writing outdated ones as they are would undo what is stored. */
async function mergeUnsaved(): Promise<void> {
  const merge = await loadMerge();
  const entries = Object.fromEntries(partOf(unsaved, (key) => !isProtected(key)).changes);
  unsaved = partOf(unsaved, isProtected);
  await attempt((transaction) => merge(transaction, entries));
}

async function perform<T>(work: Work<T>, onProgress?: Progress): Promise<T> {
  for (;;) {
    const done = await attempt(work, onProgress);
    if (done) return done.value;
    await mergeUnsaved();
  }
}

/** The merging code imports every type of entry, and those import this module, so it is handed in to avoid a cycle. */
export function mergeUnsavedWith(load: () => Promise<Merge>): void {
  loadMerge = load;
}

/**
 * Runs `work` in one transaction: other tabs see all of its changes or none. It may await only the transaction, since
 * IndexedDB ends a transaction that waits for anything else.
 */
export function transact<T>(work: Work<T>, onProgress?: Progress): Promise<T> {
  const result = queue.then(() => perform(work, onProgress));
  queue = result.catch(() => {});
  return result;
}
