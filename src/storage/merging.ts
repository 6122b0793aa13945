import { perSeat } from '../ecs/seat.ts';
import { type Contestant, dropMatch, progressOf, putMatch, type SavedMatch, withResult } from './matches.ts';
import { newId, type Player, sameName } from './players.ts';
import type { Transaction } from './transaction.ts';
import { putVillage, type SavedVillage } from './villages.ts';
import { putVoyage, type SavedVoyage, withVoyage } from './voyages.ts';

/** The player on this device for each id in a backup. */
type LocalPlayers = Map<string | null, Player>;

/** Players are the same where their id or their name is. */
export function mergePlayers(local: Player[], imported: Player[]): { players: Player[]; localOf: LocalPlayers } {
  const players = [...local];
  const localOf: LocalPlayers = new Map();
  for (const player of imported) {
    const known = players.find(({ id }) => id === player.id) ?? players.find(({ name }) => sameName(name, player.name));
    if (!known) players.push(player);
    localOf.set(player.id, known ?? player);
  }
  return { players, localOf };
}

/** A seat that went to Guest when its player was removed is theirs again, where the backup has them in it. */
function withLocalPlayer(seat: Contestant, localOf: LocalPlayers, imported = seat): Contestant {
  const occupant = seat.kind === 'guest' ? imported : seat;
  const player = occupant.kind === 'player' && localOf.get(occupant.id);
  return player ? { kind: 'player', id: player.id, name: player.name } : seat;
}

/** Whether the seat's player has another id on this device, having been added again after the records were lost. */
function hasChangedId(seat: Contestant, localOf: LocalPlayers): boolean {
  return seat.kind === 'player' && (localOf.get(seat.id)?.id ?? seat.id) !== seat.id;
}

/** A match that was finished here stays as it is. Otherwise the copy that was played further wins. */
function furthest(local: SavedMatch | undefined, imported: SavedMatch): SavedMatch {
  if (!local) return imported;
  if (local.record.outcome) return local;
  return imported.record.outcome || progressOf(imported.record) > progressOf(local.record) ? imported : local;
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
    const kept = furthest(matches.get(each.id), each);
    const match = { ...kept, seats: perSeat((seat) => withLocalPlayer(kept.seats[seat], localOf, each.seats[seat])) };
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
    const voyage = { ...kept, captain: withLocalPlayer(kept.captain, localOf, each.captain) };
    voyages.set(voyage.id, voyage);
    putVoyage(transaction, voyage);
  }
  return [...voyages.values()];
}

/** A village that was changed on either device is kept in both forms. Returns how many were added. */
export function mergeVillages(
  transaction: Transaction,
  local: SavedVillage[],
  imported: SavedVillage[],
  localOf: LocalPlayers,
): number {
  const contentKey = ({ owner, village }: SavedVillage): string => JSON.stringify([owner, village]);
  const ids = new Set(local.map(({ id }) => id));
  const known = new Set(local.map(contentKey));
  const added = imported
    .map((saved) => ({ ...saved, owner: localOf.get(saved.owner)?.id ?? null }))
    .filter((saved) => !known.has(contentKey(saved)));
  for (const saved of added) {
    putVillage(transaction, ids.has(saved.id) ? { ...saved, id: newId() } : saved);
    ids.add(saved.id);
  }
  return added.length;
}

export function recount(players: Player[], matches: SavedMatch[], voyages: SavedVoyage[]): Player[] {
  return players.map((player) => voyages.reduce(withVoyage, matches.reduce(withResult, { ...player, tallies: {} })));
}
