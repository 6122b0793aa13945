import { RECORD_FORMAT } from '../ecs/record.ts';
import { type Pair, perSeat } from '../ecs/seat.ts';
import { remoteGameOf } from '../remote/games.ts';
import { friendName, type RemoteMatch, seatIn } from '../remote/remote-match.ts';
import { type RoundResult, resultsAfter } from '../remote/results.ts';
import { knownTerms, usualTermsOf } from '../remote/terms.ts';
import {
  type Contestant,
  putMatch,
  REMOTE_MATCH_FORMAT,
  readMatch,
  type SavedMatch,
  type Snapshot,
  withoutResult,
  withResult,
} from './matches.ts';
import { PLAYERS_KEY, type Player, readPlayers, sameName } from './players.ts';
import { putRemote, readRemote } from './remote-matches.ts';
import { snapshotOf } from './snapshot.ts';
import { type Transaction, transact } from './transaction.ts';

/** The match of a player who has been removed is Guest's. */
export function seatsOf(remote: RemoteMatch, round: number, players: Player[]): Pair<Contestant> {
  const player = players.find(({ id }) => id === remote.player);
  const own: Contestant = player ? { kind: 'player', id: player.id, name: player.name } : { kind: 'guest' };
  const name = friendName(remote);
  const friend: Contestant = {
    kind: 'remote',
    name: sameName(name, player?.name ?? 'Guest') ? `${name} (friend)` : name,
  };
  return perSeat((seat) => (seat === seatIn(remote, round) ? own : friend));
}

/** A round in the form of an ordinary saved match. It is stored in this form once it has a result. */
export function savedRoundOf(remote: RemoteMatch, round: number, players: Player[], snapshot: Snapshot): SavedMatch {
  const game = remoteGameOf(remote);
  return {
    format: REMOTE_MATCH_FORMAT,
    id: `${remote.id}-${round}`,
    remote: remote.id,
    seats: seatsOf(remote, round, players),
    updated: new Date(remote.updated).toISOString(),
    ownRoster: (game?.pickSchema && knownTerms(remote) !== usualTermsOf(game)) || undefined,
    ...snapshot,
  };
}

/** With no replay, a record holds only who won. */
function snapshotOfResult({ game, rulesVersion }: RemoteMatch, result: RoundResult): Snapshot {
  if ('match' in result) return snapshotOf(result.match);
  const outcome = result.verdict;
  return {
    record: { format: RECORD_FORMAT, game, rulesVersion, setup: null, seed: 0, commands: [], ticks: 0, outcome },
  };
}

/** A reveal, or a move that crossed a resignation, can change a result. The earlier one is then taken off the tallies. */
async function storeResult(transaction: Transaction, remote: RemoteMatch, result: RoundResult): Promise<void> {
  const all = await readPlayers(transaction);
  const fresh = savedRoundOf(remote, result.round, all.players, snapshotOfResult(remote, result));
  const earlier = await readMatch(transaction, fresh.id);
  const { seats, updated } = earlier ?? fresh;
  const match: SavedMatch = { ...fresh, seats, updated, noReplay: 'noReplay' in result ? result.noReplay : undefined };
  putMatch(transaction, match);
  const recounted = (player: Player): Player => withResult(earlier ? withoutResult(player, earlier) : player, match);
  if (all.players.length > 0) transaction.put(PLAYERS_KEY, { ...all, players: all.players.map(recounted) });
}

/**
 * Changes a match as it is stored, and counts any result in the same transaction, so exactly once. `known` stands in
 * for a match that has gone missing.
 */
export function updateRemote(known: RemoteMatch, change: (remote: RemoteMatch) => RemoteMatch): Promise<RemoteMatch> {
  return transact(async (transaction) => {
    const stored = (await readRemote(transaction, known.id)) ?? known;
    const changed = change(stored);
    if (changed === stored) return stored;
    putRemote(transaction, changed);
    for (const result of resultsAfter(stored, changed)) await storeResult(transaction, changed, result);
    return changed;
  });
}
