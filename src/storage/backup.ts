import * as v from 'valibot';
import type { Roster } from '../ecs/duel/roster.ts';
import { MEGABYTE, readJsonFile } from '../ecs/json-file.ts';
import { type Result, refuse } from '../ecs/result.ts';
import { list, read, type Schema } from '../ecs/schema.ts';
import { DRAFT, type Draft } from './arena-draft.ts';
import { isNewer, readEntry, type Slot } from './entry.ts';
import { readFinished, readUnfinished, type SavedMatch, savedMatchSchema } from './matches.ts';
import { mergeMatches, mergePlayers, mergeVillages, mergeVoyages, recount } from './merging.ts';
import { PLAYERS_KEY, type Player, playerSchema, readPlayers } from './players.ts';
import { OWN_ROSTER } from './roster.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { transact } from './shelf.ts';
import { readVillages, type SavedVillage, savedVillageSchema } from './villages.ts';
import { readVoyages, type SavedVoyage, savedVoyageSchema } from './voyages.ts';

const FORMAT = 1;
const SUBJECT = 'The backup';
const MAX_BYTES = 256 * MEGABYTE;

/** The entries that a device has only one of. In a backup, each goes by its key. */
const SLOTS: Slot<object>[] = [SETTINGS, OWN_ROSTER, DRAFT];

export interface Backup {
  format: typeof FORMAT;
  /** Their tallies are there to be read: an import counts the matches again. */
  players: Player[];
  matches: SavedMatch[];
  villages: SavedVillage[];
  voyages: SavedVoyage[];
  settings?: Settings;
  roster?: Roster;
  arena?: Draft;
}

/** The crash screen can load no code, so it writes the entries out as they are stored. */
function fromEntries(input: unknown): unknown {
  const entries: Record<string, { players?: unknown }> | undefined = Object(input).entries;
  if (Array.isArray(input) || !entries) return input;
  const under = (prefix: RegExp): unknown[] =>
    Object.entries(entries).flatMap(([key, value]) => (prefix.test(key) ? [value] : []));
  return {
    ...entries,
    format: FORMAT,
    players: entries[PLAYERS_KEY]?.players ?? [],
    matches: under(/^(un)?finished:/),
    villages: under(/^village:/),
    voyages: under(/^voyaged?:/),
  };
}

const backupSchema: Schema<Backup> = v.object({
  format: v.literal(FORMAT),
  players: list(playerSchema, 0, 1000),
  matches: list(savedMatchSchema, 0, 100_000),
  villages: v.optional(list(savedVillageSchema, 0, 10_000), []),
  voyages: v.optional(list(savedVoyageSchema, 0, 10_000), []),
  settings: v.optional(SETTINGS.schema),
  roster: v.optional(OWN_ROSTER.schema),
  arena: v.optional(DRAFT.schema),
});

export function exportBackup(): Promise<Backup> {
  return transact(async (shelf) => ({
    format: FORMAT,
    players: (await readPlayers(shelf)).players,
    ...Object.fromEntries(
      await Promise.all(SLOTS.map(async (slot) => [slot.key, await readEntry(shelf, slot.key, slot)])),
    ),
    villages: await readVillages(shelf),
    voyages: await readVoyages(shelf),
    matches: [...(await readUnfinished(shelf)), ...(await readFinished(shelf))],
  }));
}

export async function readBackupFile(file: Blob): Promise<Result<Backup>> {
  const json = await readJsonFile(file, SUBJECT, MAX_BYTES);
  if (!json.ok) return json;
  if (isNewer(json.value, FORMAT)) return refuse(`${SUBJECT} comes from a newer release. Update the game first.`);
  return read(backupSchema, fromEntries(json.value), SUBJECT);
}

/** Merges a backup into what is stored, whole or not at all, and replaces nothing. Returns how many things were new. */
export function importBackup(backup: Backup): Promise<Record<'players' | 'matches' | 'villages' | 'voyages', number>> {
  return transact(async (shelf) => {
    const stored = await readPlayers(shelf);
    const { players, localOf } = mergePlayers(stored.players, backup.players);
    const local = [...(await readUnfinished(shelf)), ...(await readFinished(shelf))];
    const villages = mergeVillages(shelf, await readVillages(shelf), backup.villages, localOf);
    const localVoyages = await readVoyages(shelf);
    const voyages = mergeVoyages(shelf, localVoyages, backup.voyages, localOf);
    const matches = mergeMatches(shelf, local, backup.matches, localOf, voyages);
    const known = new Set(local.map(({ id }) => id));
    for (const slot of SLOTS) {
      const value = backup[slot.key as keyof Backup];
      if (value && !(await readEntry(shelf, slot.key, slot))) shelf.put(slot.key, value);
    }
    const current = stored.players.length === 0 ? (players.at(0)?.id ?? null) : stored.current;
    shelf.put(PLAYERS_KEY, { ...stored, current, players: recount(players, matches, voyages) });
    return {
      players: players.length - stored.players.length,
      matches: matches.filter(({ id }) => !known.has(id)).length,
      villages,
      voyages: voyages.length - localVoyages.length,
    };
  });
}
