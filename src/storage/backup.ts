import * as v from 'valibot';
import { MEGABYTE, readJsonFile } from '../ecs/json-file.ts';
import { type Result, refuse } from '../ecs/result.ts';
import { list, read, type Schema } from '../ecs/schema.ts';
import { perSeat } from '../ecs/seat.ts';
import { isNewer } from './entry.ts';
import {
  type Contestant,
  progressOf,
  putMatch,
  readFinished,
  readUnfinished,
  type SavedMatch,
  savedMatchSchema,
  withResult,
} from './matches.ts';
import { PLAYERS_KEY, type Player, playerSchema, readPlayers, sameName } from './players.ts';
import { transact } from './shelf.ts';

const FORMAT = 1;
const SUBJECT = 'The records file';
const MAX_BYTES = 256 * MEGABYTE;

export interface Backup {
  format: typeof FORMAT;
  /** Their tallies are there to be read: an import counts the matches again. */
  players: Player[];
  matches: SavedMatch[];
}

const backupSchema: Schema<Backup> = v.object({
  format: v.literal(FORMAT),
  players: list(playerSchema, 0, 1000),
  matches: list(savedMatchSchema, 0, 100_000),
});

export function exportBackup(): Promise<Backup> {
  return transact(async (shelf) => ({
    format: FORMAT,
    players: (await readPlayers(shelf)).players,
    matches: [...(await readUnfinished(shelf)), ...(await readFinished(shelf))],
  }));
}

export async function readBackupFile(file: Blob): Promise<Result<Backup>> {
  const json = await readJsonFile(file, SUBJECT, MAX_BYTES);
  if (!json.ok) return json;
  if (isNewer(json.value, FORMAT)) return refuse(`${SUBJECT} comes from a newer release. Update the game first.`);
  return read(backupSchema, json.value, SUBJECT);
}

/** A match that was finished here stays as it is. Otherwise the copy that was played further wins. */
function furthest(local: SavedMatch | undefined, imported: SavedMatch): SavedMatch {
  if (!local) return imported;
  if (local.record.outcome) return local;
  return imported.record.outcome || progressOf(imported.record) > progressOf(local.record) ? imported : local;
}

/**
 * Merges a backup into what is stored, whole or not at all. Players are the same where their id or their name is, and
 * matches where their id is. Returns how many of each were new.
 */
export function importBackup(backup: Backup): Promise<{ players: number; matches: number }> {
  return transact(async (shelf) => {
    const stored = await readPlayers(shelf);
    const players = [...stored.players];
    const localPlayers = new Map<string, Player>();
    for (const player of backup.players) {
      const known =
        players.find(({ id }) => id === player.id) ?? players.find(({ name }) => sameName(name, player.name));
      if (!known) players.push(player);
      localPlayers.set(player.id, known ?? player);
    }
    const reseat = (seat: Contestant): Contestant => {
      const player = seat.kind === 'player' && localPlayers.get(seat.id);
      return player ? { kind: 'player', id: player.id, name: player.name } : seat;
    };

    const local = [...(await readUnfinished(shelf)), ...(await readFinished(shelf))];
    const matches = new Map(local.map((match) => [match.id, match]));
    for (const imported of backup.matches) {
      const kept = furthest(matches.get(imported.id), imported);
      const match = { ...kept, seats: perSeat((seat) => reseat(kept.seats[seat])) };
      matches.set(match.id, match);
      putMatch(shelf, match);
    }

    const recounted = players.map((player) => [...matches.values()].reduce(withResult, { ...player, tallies: {} }));
    const current = stored.players.length === 0 ? (players.at(0)?.id ?? null) : stored.current;
    shelf.put(PLAYERS_KEY, { ...stored, current, players: recounted });
    return { players: players.length - stored.players.length, matches: matches.size - local.length };
  });
}
