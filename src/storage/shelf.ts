import { createStore, promisifyRequest } from 'idb-keyval';
import { raise } from './alerts.ts';

/** The stored entries, as one transaction sees them. */
export interface Shelf {
  get(key: string): Promise<unknown>;
  entries(prefix: string): Promise<[string, unknown][]>;
  put(key: string, value: unknown): void;
  remove(key: string): void;
  /** Keeps this tab from ever writing over the key. What it puts there stays in memory. */
  protect(key: string): void;
}

/** By key. Undefined stands for a removal. */
type Changes = Map<string, unknown>;

const database = createStore('skirmish-isles', 'entries');
const protectedKeys = new Set<string>();
/** Changes that could not be written. Reads see them, so play goes on, and each later transaction tries them again. */
let unsaved: Changes = new Map();
let isFailing = false;
let queue: Promise<unknown> = Promise.resolve();

async function storedEntries(store: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest(store.getAll(range)),
  ]);
  return keys.map((key, index) => [String(key), values[index]]);
}

function shelfOver(store: IDBObjectStore | null, changes: Changes): Shelf {
  return {
    get: async (key) => (changes.has(key) || !store ? changes.get(key) : promisifyRequest(store.get(key))),
    async entries(prefix) {
      const merged = new Map([...(store ? await storedEntries(store, prefix) : []), ...changes]);
      return [...merged].filter(([key, value]) => key.startsWith(prefix) && value !== undefined);
    },
    put: (key, value) => changes.set(key, value),
    remove: (key) => changes.set(key, undefined),
    protect: (key) => protectedKeys.add(key),
  };
}

async function commit(store: IDBObjectStore, changes: Changes): Promise<void> {
  try {
    for (const [key, value] of changes) {
      if (protectedKeys.has(key)) continue;
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
  } catch (error) {
    // Left alone, the transaction would commit the writes that came before the failure.
    store.transaction.abort();
    throw error;
  }
  await promisifyRequest(store.transaction);
}

function report(failed: boolean): void {
  if (failed !== isFailing) raise({ kind: failed ? 'cannot-save' : 'saving-again' });
  isFailing = failed;
}

async function attempt<T>(work: (shelf: Shelf) => Promise<T>): Promise<T> {
  const changes: Changes = new Map(unsaved);
  let result: Promise<T> | undefined;
  try {
    await database('readwrite', async (store) => {
      result = work(shelfOver(store, changes));
      await result;
      await commit(store, changes);
    });
    unsaved = new Map([...changes].filter(([key]) => protectedKeys.has(key)));
    report(false);
  } catch {
    // Where it was the work that failed, and not the storage, this throws again and nothing is kept.
    result ??= work(shelfOver(null, changes));
    await result;
    unsaved = changes;
    report(true);
  }
  return result as Promise<T>;
}

/**
 * Runs `work` in one transaction: other tabs see all of its changes or none. It may await only the shelf, since
 * IndexedDB ends a transaction that waits for anything else.
 */
export function transact<T>(work: (shelf: Shelf) => Promise<T>): Promise<T> {
  const result = queue.then(() => attempt(work));
  queue = result.catch(() => {});
  return result;
}
