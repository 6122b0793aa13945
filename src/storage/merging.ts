import { perSeat } from '../ecs/seat.ts';
import type { RemoteMatch } from '../remote/remote-match.ts';
import { bestStars, mergeConquest, type SavedConquest, starCount } from './conquest.ts';
import { mergeLogbook, requireScans, type SavedLogbook } from './logbooks.ts';
import { type Contestant, dropMatch, lengthPlayed, putMatch, type SavedMatch, withResult } from './matches.ts';
import type { LocalPlayers } from './merge-players.ts';
import { mergePuzzles } from './merge-puzzles.ts';
import { newId, type Player } from './players.ts';
import type { SavedPuzzles } from './puzzle-days.ts';
import { putRemote, readRemote } from './remote-matches.ts';
import type { Transaction } from './transaction.ts';
import { putVillage, type SavedVillage } from './villages.ts';
import { putVoyage, type SavedVoyage, withVoyage } from './voyages.ts';

/**
 * Who sits in a seat of the copy that is kept. Guest gives way to a player whom either copy has there: one who has since
 * given a name here, or one who was removed and is in the backup.
 */
function mergeSeat(
  kept: Contestant,
  imported: Contestant,
  local: Contestant | undefined,
  localOf: LocalPlayers,
): Contestant {
  const seat = kept.kind === 'guest' && local?.kind === 'player' ? local : kept;
  const occupant = seat.kind === 'guest' ? imported : seat;
  const player = occupant.kind === 'player' && localOf.get(occupant.id);
  return player ? { kind: 'player', id: player.id, name: player.name } : seat;
}

/** Whether the seat's player has another id on this device, having been added again after the records were lost. */
function hasChangedId(seat: Contestant, localOf: LocalPlayers): boolean {
  return seat.kind === 'player' && (localOf.get(seat.id)?.id ?? seat.id) !== seat.id;
}

/** A match that was finished here stays as it is, once it is verified. Otherwise the copy that was played further wins. */
function furthest(local: SavedMatch | undefined, imported: SavedMatch): SavedMatch {
  if (!local) return imported;
  if (local.record.outcome && local.noReplay !== 'unverified') return local;
  return imported.record.outcome || lengthPlayed(imported.record) > lengthPlayed(local.record) ? imported : local;
}

/** Merges matches by id, drops each unfinished battle that its voyage has moved past, and returns all that remain. */
export function mergeMatches(
  transaction: Transaction,
  local: SavedMatch[],
  imported: SavedMatch[],
  localOf: LocalPlayers,
  voyages: SavedVoyage[],
): SavedMatch[] {
  const matches = new Map(local.map((match) => [match.id, match]));
  for (const each of [...local.filter(({ seats }) => seats.some((seat) => hasChangedId(seat, localOf))), ...imported]) {
    const known = matches.get(each.id);
    const kept = furthest(known, each);
    const seats = perSeat((seat) => mergeSeat(kept.seats[seat], each.seats[seat], known?.seats[seat], localOf));
    const match = { ...kept, seats };
    matches.set(match.id, match);
    putMatch(transaction, match);
  }
  for (const { id, voyage, record } of matches.values()) {
    if (record.outcome || !voyages.some((each) => each.id === voyage && each.live !== id)) continue;
    matches.delete(id);
    dropMatch(transaction, id);
  }
  return [...matches.values()];
}

/** Merges voyages by id. One that ended here stays, and otherwise the copy with more steps wins. */
export function mergeVoyages(
  transaction: Transaction,
  local: SavedVoyage[],
  imported: SavedVoyage[],
  localOf: LocalPlayers,
): SavedVoyage[] {
  const voyages = new Map(local.map((voyage) => [voyage.id, voyage]));
  for (const each of [...local.filter(({ captain }) => hasChangedId(captain, localOf)), ...imported]) {
    const known = voyages.get(each.id);
    const kept = known && (known.result || (!each.result && each.steps <= known.steps)) ? known : each;
    const voyage = { ...kept, captain: mergeSeat(kept.captain, each.captain, known?.captain, localOf) };
    voyages.set(voyage.id, voyage);
    putVoyage(transaction, voyage);
  }
  return [...voyages.values()];
}

/**
 * Merges villages by their contents, so one that was changed on either device is kept in both forms. One that went to
 * Guest is its builder's again, where that player is among those `returning`. Returns how many were added.
 */
export function mergeVillages(
  transaction: Transaction,
  local: SavedVillage[],
  imported: SavedVillage[],
  localOf: LocalPlayers,
  returning: Set<string | null>,
): number {
  const ids = new Set(local.map(({ id }) => id));
  const byContents = new Map<string, SavedVillage[]>();
  for (const saved of local) {
    const contents = JSON.stringify(saved.village);
    byContents.set(contents, [...(byContents.get(contents) ?? []), saved]);
  }
  let added = 0;
  for (const saved of imported) {
    const owner = localOf.get(saved.owner)?.id ?? null;
    const twins = byContents.get(JSON.stringify(saved.village)) ?? [];
    const twin =
      twins.find((each) => each.id === saved.id) ??
      twins.find((each) => each.owner === owner) ??
      twins.find((each) => each.owner === null && returning.has(owner));
    if (twin) {
      twin.owner ??= owner;
      putVillage(transaction, twin);
      continue;
    }
    putVillage(transaction, { ...saved, owner, id: ids.has(saved.id) ? newId() : saved.id });
    ids.add(saved.id);
    added++;
  }
  return added;
}

/** A copy that stopped for being behind cannot be played, however long it is. */
function isAhead(one: RemoteMatch, other: RemoteMatch): boolean {
  const lengthOf = ({ own, friends, halt }: RemoteMatch): number =>
    halt === 'behind' ? -1 : own.length + friends.length;
  return lengthOf(one) > lengthOf(other);
}

/** Merges matches with friends on other devices by id. Returns how many were new. */
export async function mergeRemotes(
  transaction: Transaction,
  imported: RemoteMatch[],
  localOf: LocalPlayers,
): Promise<number> {
  let added = 0;
  for (const remote of imported) {
    const known = await readRemote(transaction, remote.id);
    if (!known) added++;
    const kept = known && !isAhead(remote, known) ? known : remote;
    const id = kept.player ?? known?.player ?? remote.player;
    const player = localOf.get(id)?.id ?? id;
    if (kept !== known || player !== known.player) putRemote(transaction, { ...kept, player });
  }
  return added;
}

/** The id that an imported entry's owner has here. What an unknown player owns goes to Guest. */
function localOwner(owner: string | null, localOf: LocalPlayers, players: Player[]): string | null {
  return (localOf.get(owner) ?? players.find(({ id }) => id === owner))?.id ?? null;
}

/** Keeps each player's best at every village. Returns how many were new. */
export async function mergeStars(
  transaction: Transaction,
  imported: SavedConquest[],
  localOf: LocalPlayers,
  players: Player[],
): Promise<number> {
  let added = 0;
  for (const saved of imported) {
    const before = await mergeConquest(transaction, localOwner(saved.owner, localOf, players), saved);
    added += starCount(bestStars(before, saved.stars)) - starCount(before);
  }
  return added;
}

/** Keeps each player's best at every daily puzzle. Returns how many more are solved. */
export async function mergePuzzleDays(
  transaction: Transaction,
  imported: SavedPuzzles[],
  localOf: LocalPlayers,
  players: Player[],
): Promise<number> {
  let added = 0;
  for (const saved of imported)
    added += await mergePuzzles(transaction, localOwner(saved.owner, localOf, players), saved);
  return added;
}

/** Keeps each player's marks from both. */
export async function mergeLogbooks(
  transaction: Transaction,
  imported: SavedLogbook[],
  localOf: LocalPlayers,
  players: Player[],
): Promise<void> {
  for (const saved of imported) await mergeLogbook(transaction, localOwner(saved.owner, localOf, players), saved);
  await requireScans(transaction);
}

export function recount(players: Player[], matches: SavedMatch[], voyages: SavedVoyage[]): Player[] {
  return players.map((player) => voyages.reduce(withVoyage, matches.reduce(withResult, { ...player, tallies: {} })));
}
