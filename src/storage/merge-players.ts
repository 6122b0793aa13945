import { MAX_NAME_LENGTH } from '../ecs/player-name.ts';
import { type Contestant, isGuestsOwn, type SavedMatch } from './matches.ts';
import { MAX_ALIASES, type Player, sameName } from './players.ts';
import type { SavedVoyage } from './voyages.ts';

/** The player on this device for each id in a backup, and for its Guest (null) if they have since given a name here. */
export type LocalPlayers = Map<string | null, Player>;

interface Records {
  players: Player[];
  matches: SavedMatch[];
  voyages: SavedVoyage[];
}

/** Who sits in each seat, by a key that is the same for that seat in every copy of its match or voyage. */
function keyedSeats({ matches, voyages }: Records): [string, Contestant][] {
  return [
    ...matches.flatMap(({ id, seats }) => seats.map((seat, place): [string, Contestant] => [`${id} ${place}`, seat])),
    ...voyages.map(({ id, captain }): [string, Contestant] => [id, captain]),
  ];
}

function playersBySeat(records: Records): Map<string, string> {
  return new Map(keyedSeats(records).flatMap(([key, seat]) => (seat.kind === 'player' ? [[key, seat.id]] : [])));
}

/** The id of the one player here who sits where the backup has Guest. */
function namedGuest(local: Records, backup: Records): string | undefined {
  const seatsHere = playersBySeat(local);
  const ids = new Set(keyedSeats(backup).flatMap(([key, seat]) => (isGuestsOwn(seat) && seatsHere.get(key)) || []));
  return ids.size === 1 ? [...ids][0] : undefined;
}

/** Ways in which a player here can be a backup's player, the surest first. */
function likenesses(local: Records, backup: Records): ((here: Player, there: Player) => boolean)[] {
  const seatsHere = playersBySeat(local);
  const sharedSeats = new Set([...playersBySeat(backup)].map(([seat, id]) => `${seatsHere.get(seat)} ${id}`));
  return [
    (here, there) => here.id === there.id,
    (here, there) => Boolean(here.aliases?.includes(there.id) || there.aliases?.includes(here.id)),
    (here, there) => sharedSeats.has(`${here.id} ${there.id}`),
    (here, there) => sameName(here.name, there.name),
  ];
}

/** The name, with a number after it where another player has it already. */
function freeName(name: string, players: Player[]): string {
  let free = name;
  for (let number = 2; players.some((player) => sameName(player.name, free)); number++)
    free = `${[...name].slice(0, MAX_NAME_LENGTH - ` ${number}`.length).join('')} ${number}`;
  return free;
}

/**
 * Pairs the backup's players with this device's, and adds the rest after them. Two people in the backup never become
 * one here. A player who is paired under another id keeps that as an alias, so a later rename cannot part them.
 */
export function mergePlayers(local: Records, backup: Records): { players: Player[]; localOf: LocalPlayers } {
  const players = structuredClone(local.players);
  const unpaired = new Set(players);
  const localOf: LocalPlayers = new Map();
  for (const isSame of likenesses(local, backup)) {
    for (const there of backup.players.filter(({ id }) => !localOf.has(id))) {
      const here = [...unpaired].find((player) => isSame(player, there));
      if (!here) continue;
      unpaired.delete(here);
      localOf.set(there.id, here);
      if (here.id !== there.id) here.aliases = [...new Set(here.aliases).add(there.id)].slice(-MAX_ALIASES);
    }
  }
  for (const there of backup.players) {
    if (localOf.has(there.id)) continue;
    players.push({ ...there, name: freeName(there.name, players) });
    localOf.set(there.id, players[players.length - 1]);
  }
  const guestsId = backup.players.length === 0 && namedGuest(local, backup);
  const formerGuest = players.find(({ id }) => id === guestsId);
  if (formerGuest) localOf.set(null, formerGuest);
  return { players, localOf };
}
