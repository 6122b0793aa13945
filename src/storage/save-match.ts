import {
  type FollowUp,
  lengthPlayed,
  MATCH_FORMAT,
  putMatch,
  readMatch,
  type SavedMatch,
  type Snapshot,
  withResult,
} from './matches.ts';
import { PLAYERS_KEY, readPlayers } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

/** What another tab has done with an open match: played on, ended its voyage, or put another raid in its place. */
export type Overtaking = { kind: 'played-on'; match: SavedMatch } | { kind: 'dropped' };

function overtakingOf(
  transaction: Transaction,
  previous: SavedMatch,
  stored: SavedMatch | undefined,
): Overtaking | undefined {
  // Any other match that has gone missing is stored again.
  if (!stored)
    return (previous.voyage || previous.conquest) && !transaction.isPartial ? { kind: 'dropped' } : undefined;
  return lengthPlayed(stored.record) === lengthPlayed(previous.record)
    ? undefined
    : { kind: 'played-on', match: stored };
}

export function checkForOvertaking(previous: SavedMatch): Promise<Overtaking | undefined> {
  return transact(async (transaction) =>
    overtakingOf(transaction, previous, await readMatch(transaction, previous.id)),
  );
}

/**
 * Stores the snapshot as what follows `previous`. A finished match is counted in the same transaction, so exactly once.
 * Where another tab has overtaken this one, nothing is written.
 */
export function saveMatch(
  previous: SavedMatch,
  { record, checksum }: Snapshot,
  { next, alsoStore, ...ending }: FollowUp = {},
): Promise<Overtaking | { kind: 'saved'; match: SavedMatch }> {
  return transact(async (transaction) => {
    const stored = await readMatch(transaction, previous.id);
    if (stored?.record.outcome) return { kind: 'played-on', match: stored };
    const overtaking = overtakingOf(transaction, previous, stored);
    if (overtaking) return overtaking;
    const updated = new Date().toISOString();
    const match: SavedMatch = { ...(stored ?? previous), updated, ...ending, format: MATCH_FORMAT, record, checksum };
    putMatch(transaction, match);
    if (next) putMatch(transaction, next);
    if (record.outcome) {
      const all = await readPlayers(transaction);
      transaction.put(PLAYERS_KEY, { ...all, players: all.players.map((player) => withResult(player, match)) });
      await alsoStore?.(transaction, match);
    }
    return { kind: 'saved', match };
  });
}
