import { builtInRoster, type Roster, rosterSchema } from '../ecs/duel/roster.ts';
import { type FixedEntry, readEntry } from './entry.ts';
import { transact } from './transaction.ts';

const KEY = 'roster';
export const OWN_ROSTER: FixedEntry<Roster> = { key: KEY, what: 'Your own roster', format: 1, schema: rosterSchema };

/** A stored roster that cannot be used is reported and set aside, and the built-in one takes its place. */
export async function loadRoster(): Promise<{ roster: Roster; isOwn: boolean }> {
  const own = await transact((transaction) => readEntry(transaction, KEY, OWN_ROSTER));
  return { roster: own ?? builtInRoster(), isOwn: Boolean(own) };
}

export function storeOwnRoster(roster: Roster): Promise<void> {
  return transact(async (transaction) => transaction.put(KEY, roster));
}

export function forgetOwnRoster(): Promise<void> {
  return transact(async (transaction) => transaction.remove(KEY));
}
