import { REMOTE_FORMAT, type RemoteMatch, remoteMatchSchema } from '../remote/remote-match.ts';
import { type EntryType, readEntries, readEntry } from './entry.ts';
import { OPEN_REMOTE_PREFIX } from './overview.ts';
import { type Transaction, transact } from './transaction.ts';

/** Nothing more is expected for these, so they are read only when one is opened. */
const ARCHIVED = 'remoted:';

const ENTRY_TYPE: EntryType<RemoteMatch> = {
  what: 'A match with a friend on another device',
  format: REMOTE_FORMAT,
  schema: remoteMatchSchema,
};

export async function readRemote(transaction: Transaction, id: string): Promise<RemoteMatch | undefined> {
  return (
    (await readEntry(transaction, OPEN_REMOTE_PREFIX + id, ENTRY_TYPE)) ??
    readEntry(transaction, ARCHIVED + id, ENTRY_TYPE)
  );
}

export async function readAllRemotes(transaction: Transaction): Promise<RemoteMatch[]> {
  return [
    ...(await readEntries(transaction, OPEN_REMOTE_PREFIX, ENTRY_TYPE)),
    ...(await readEntries(transaction, ARCHIVED, ENTRY_TYPE)),
  ];
}

/** Any change takes a match out of the archive. */
export function putRemote(transaction: Transaction, remote: RemoteMatch): void {
  transaction.remove(ARCHIVED + remote.id);
  transaction.put(OPEN_REMOTE_PREFIX + remote.id, remote);
}

export function loadRemote(id: string): Promise<RemoteMatch | undefined> {
  return transact((transaction) => readRemote(transaction, id));
}

/** Stores a new match. One that a second tap or tab has stored already stays as it is. */
export function createRemote(remote: RemoteMatch): Promise<void> {
  return transact(async (transaction) => {
    if (!(await readRemote(transaction, remote.id))) putRemote(transaction, remote);
  });
}

/** Archives the matches that are settled, and gives the others. */
export function loadOpenRemotes(isSettled: (remote: RemoteMatch) => boolean): Promise<RemoteMatch[]> {
  return transact(async (transaction) => {
    const remotes = await readEntries(transaction, OPEN_REMOTE_PREFIX, ENTRY_TYPE);
    const settled = remotes.filter(isSettled);
    for (const remote of settled) {
      transaction.remove(OPEN_REMOTE_PREFIX + remote.id);
      transaction.put(ARCHIVED + remote.id, remote);
    }
    return remotes.filter((remote) => !settled.includes(remote));
  });
}
