import * as v from 'valibot';
import type { Roster } from '../ecs/duel/roster.ts';
import { readJsonFile } from '../ecs/json-file.ts';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { list, read, type Schema } from '../ecs/schema.ts';
import { MEGABYTE } from '../ecs/sizes.ts';
import { type RemoteMatch, remoteMatchSchema } from '../remote/remote-match.ts';
import { ARENA_DRAFT, type ArenaDraft, EARLIER_DRAFTS, type EarlierDrafts } from './arena-draft.ts';
import { readConquests, type SavedConquest, savedConquestSchema } from './conquest.ts';
import { type FixedEntry, isNewer, readEntry } from './entry.ts';
import { readLogbooks, type SavedLogbook, savedLogbookSchema } from './logbooks.ts';
import { readFinished, readUnfinished, type SavedMatch, savedMatchSchema } from './matches.ts';
import { mergePlayers } from './merge-players.ts';
import {
  mergeLogbooks,
  mergeMatches,
  mergePuzzleDays,
  mergeRemotes,
  mergeStars,
  mergeVillages,
  mergeVoyages,
  recount,
} from './merging.ts';
import { PLAYERS, PLAYERS_KEY, type Player, playerSchema, readPlayers } from './players.ts';
import { readAllPuzzles, type SavedPuzzles, savedPuzzlesSchema } from './puzzle-days.ts';
import { readAllRemotes } from './remote-matches.ts';
import { OWN_ROSTER } from './roster.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { type Transaction, transact } from './transaction.ts';
import { readVillages, type SavedVillage, savedVillageSchema } from './villages.ts';
import { readVoyages, type SavedVoyage, savedVoyageSchema } from './voyages.ts';

const FORMAT = 3;
const SUBJECT = 'The backup';
const MAX_BYTES = 256 * MEGABYTE;

/** The entries that a device has only one of. In a backup, each goes by its key. */
const FIXED_ENTRIES: FixedEntry<object>[] = [SETTINGS, OWN_ROSTER, ARENA_DRAFT, EARLIER_DRAFTS];

export interface Backup {
  format: 1 | 2 | typeof FORMAT;
  /** The players' tallies are only for people who read the file: an import counts the matches again. */
  players: Player[];
  matches: SavedMatch[];
  villages: SavedVillage[];
  voyages: SavedVoyage[];
  conquest?: SavedConquest[];
  puzzles?: SavedPuzzles[];
  logbooks?: SavedLogbook[];
  remote?: RemoteMatch[];
  settings?: Settings;
  roster?: Roster;
  arena?: ArenaDraft;
  'arena-earlier'?: EarlierDrafts;
  /** Storage could not be read when it was made, so it holds only what had been played since. */
  partial?: boolean;
  /** How many of the crash screen's entries were left out. */
  unreadable?: number;
}

const backupSchema: Schema<Backup> = v.object({
  format: v.picklist([1, 2, FORMAT]),
  players: list(playerSchema, 0, 1000),
  matches: list(savedMatchSchema, 0, 100_000),
  villages: v.optional(list(savedVillageSchema, 0, 10_000), []),
  voyages: v.optional(list(savedVoyageSchema, 0, 10_000), []),
  conquest: v.optional(list(savedConquestSchema, 0, 1001)),
  puzzles: v.optional(list(savedPuzzlesSchema, 0, 1001)),
  logbooks: v.optional(list(savedLogbookSchema, 0, 1001)),
  remote: v.optional(list(remoteMatchSchema, 0, 10_000)),
  settings: v.optional(SETTINGS.schema),
  roster: v.optional(OWN_ROSTER.schema),
  arena: v.optional(ARENA_DRAFT.schema),
  'arena-earlier': v.optional(EARLIER_DRAFTS.schema),
  partial: v.optional(v.boolean()),
});

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function exportBackup(): Promise<Backup> {
  return transact(async (transaction) => ({
    format: FORMAT,
    ...(transaction.isPartial && { partial: true }),
    players: (await readPlayers(transaction)).players,
    ...Object.fromEntries(
      await Promise.all(
        FIXED_ENTRIES.map(async (entry) => [entry.key, await readEntry(transaction, entry.key, entry)]),
      ),
    ),
    conquest: unlessEmpty(await readConquests(transaction)),
    puzzles: unlessEmpty(await readAllPuzzles(transaction)),
    logbooks: unlessEmpty(await readLogbooks(transaction)),
    villages: await readVillages(transaction),
    voyages: await readVoyages(transaction),
    remote: unlessEmpty(await readAllRemotes(transaction)),
    matches: [...(await readUnfinished(transaction)), ...(await readFinished(transaction))],
  }));
}

/** Writes each match, village and voyage on one line. Indenting them would triple the file's size. */
export function backupFile(backup: Backup): Blob {
  const fields = Object.entries(backup).flatMap(([field, value]) => {
    if (value === undefined) return [];
    const json =
      Array.isArray(value) && field !== 'players' && value.length > 0
        ? `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`
        : JSON.stringify(value, null, 2);
    return [`"${field}": ${json}`];
  });
  return new Blob(['{\n', fields.join(',\n'), '\n}\n'], { type: 'application/json' });
}

/** Makes a backup from raw entries. They come from a device in trouble, so any that cannot be read is left out. */
function backupOf(entries: Record<string, unknown>): Backup {
  let unreadable = 0;
  const under = <T>(keys: RegExp, schema: Schema<T>): T[] =>
    Object.entries(entries).flatMap(([key, value]) => {
      if (!keys.test(key) || value === undefined) return [];
      const entry = read(schema, value, key);
      if (!entry.ok) unreadable++;
      return entry.ok ? [entry.value] : [];
    });
  return {
    format: FORMAT,
    players: under(/^players$/, PLAYERS.schema).flatMap(({ players }) => players),
    matches: under(/^(un)?finished:/, savedMatchSchema),
    villages: under(/^village:/, savedVillageSchema),
    voyages: under(/^voyaged?:/, savedVoyageSchema),
    conquest: unlessEmpty(under(/^conquest:/, savedConquestSchema)),
    puzzles: unlessEmpty(under(/^puzzles:/, savedPuzzlesSchema)),
    logbooks: unlessEmpty(under(/^logbook:/, savedLogbookSchema)),
    remote: unlessEmpty(under(/^remoted?:/, remoteMatchSchema)),
    ...Object.fromEntries(FIXED_ENTRIES.map(({ key, schema }) => [key, under(new RegExp(`^${key}$`), schema).at(0)])),
    ...(unreadable > 0 && { unreadable }),
  };
}

/** Reads a backup, or the crash screen's file of raw entries. */
export async function readBackupFile(file: Blob): Promise<Result<Backup>> {
  const json = await readJsonFile(file, SUBJECT, MAX_BYTES);
  if (!json.ok) return json;
  if (isNewer(json.value, FORMAT)) return refuse(`${SUBJECT} comes from a newer release. Update the game first.`);
  const { entries, partial } = Object(json.value);
  if (!entries || typeof entries !== 'object') return read(backupSchema, json.value, SUBJECT);
  const salvaged = { ...backupOf(entries), partial };
  const withinLimits = read(backupSchema, salvaged, SUBJECT);
  return withinLimits.ok ? accept(salvaged) : withinLimits;
}

export type Additions = Record<'players' | 'matches' | 'villages' | 'voyages', number> &
  Partial<Record<'stars' | 'puzzles' | 'remote', number>>;

async function merge(transaction: Transaction, backup: Backup): Promise<Additions> {
  const stored = await readPlayers(transaction);
  const local = [...(await readUnfinished(transaction)), ...(await readFinished(transaction))];
  const localVoyages = await readVoyages(transaction);
  const { players, localOf } = mergePlayers({ players: stored.players, matches: local, voyages: localVoyages }, backup);
  const returning = new Set(players.slice(stored.players.length).map(({ id }) => id));
  const villages = mergeVillages(transaction, await readVillages(transaction), backup.villages, localOf, returning);
  const voyages = mergeVoyages(transaction, localVoyages, backup.voyages, localOf);
  const matches = mergeMatches(transaction, local, backup.matches, localOf, voyages);
  const stars = await mergeStars(transaction, backup.conquest ?? [], localOf, players);
  const puzzles = await mergePuzzleDays(transaction, backup.puzzles ?? [], localOf, players);
  const remote = await mergeRemotes(transaction, backup.remote ?? [], localOf);
  await mergeLogbooks(transaction, backup.logbooks ?? [], localOf, players);
  const known = new Set(local.map(({ id }) => id));
  for (const entry of FIXED_ENTRIES) {
    const value = backup[entry.key as keyof Backup];
    if (value && !(await readEntry(transaction, entry.key, entry))) transaction.put(entry.key, value);
  }
  const current = stored.players.length === 0 ? (players.at(0)?.id ?? null) : stored.current;
  transaction.put(PLAYERS_KEY, { ...stored, current, players: recount(players, matches, voyages) });
  return {
    players: players.length - stored.players.length,
    matches: matches.filter(({ id }) => !known.has(id)).length,
    villages,
    voyages: voyages.length - localVoyages.length,
    ...(stars > 0 && { stars }),
    ...(puzzles > 0 && { puzzles }),
    ...(remote > 0 && { remote }),
  };
}

/** Merges a backup into what is stored, whole or not at all, and replaces nothing. Returns how many things were new. */
export function importBackup(backup: Backup, onProgress?: (share: number) => void): Promise<Additions> {
  return transact((transaction) => merge(transaction, backup), onProgress);
}

export function mergeEntries(transaction: Transaction, entries: Record<string, unknown>): Promise<Additions> {
  return merge(transaction, backupOf(entries));
}
