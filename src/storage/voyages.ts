import * as v from 'valibot';
import { list, type Schema, text, wholeNumber } from '../ecs/schema.ts';
import { type EntryType, readEntries, readEntry, setAside } from './entry.ts';
import {
  type Contestant,
  contestantSchema,
  dateSchema,
  dropMatch,
  putMatch,
  putMatchAside,
  readMatch,
  type SavedMatch,
} from './matches.ts';
import { idSchema, NO_TALLY, PLAYERS_KEY, type Player, readPlayers } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

export const SAVED_VOYAGE_FORMAT = 3;

const UNDER_WAY = 'voyage:';
const ENDED = 'voyaged:';

/** A stored voyage. `readState` checks its `state`, and the other fields are all that the lists need. */
export interface SavedVoyage {
  format: 1 | 2 | typeof SAVED_VOYAGE_FORMAT;
  id: string;
  captain: Contestant;
  /** When it was last played, in ISO 8601. */
  updated: string;
  /** How many steps it has taken. Of two copies, the one with more is the later. */
  steps: number;
  /** Its finished matches, each with the stop that it was fought at, counted from 1. */
  matches: { id: string; stop: number }[];
  /** The id of the unfinished match of its present battle. */
  live?: string;
  /** A hint was taken in one of its matches. */
  assisted?: boolean;
  /** Counted from 1. */
  tier: number;
  /** Format 1 has none, so read it with `tierNameOf`. */
  tierName?: string;
  stops: number;
  /** The feats that it has earned and the monsters that have joined it. Formats 1 and 2 have none. */
  unlocks?: { feats: string[]; mates: string[] };
  result?: { isWon: boolean; score: number };
  state: unknown;
}

const count = wholeNumber(0, 1_000_000_000);

const names = list(text(40), 0, 200);

export const savedVoyageSchema: Schema<SavedVoyage> = v.object({
  format: v.picklist([1, 2, SAVED_VOYAGE_FORMAT]),
  id: idSchema,
  captain: contestantSchema,
  updated: dateSchema,
  steps: count,
  matches: list(v.object({ id: idSchema, stop: count }), 0, 100),
  live: v.optional(idSchema),
  assisted: v.optional(v.boolean()),
  tier: count,
  tierName: v.optional(text(20)),
  stops: count,
  unlocks: v.optional(v.object({ feats: names, mates: names })),
  result: v.optional(v.object({ isWon: v.boolean(), score: count })),
  state: v.unknown(),
});

const ENTRY_TYPE: EntryType<SavedVoyage> = {
  what: 'A saved voyage',
  format: SAVED_VOYAGE_FORMAT,
  schema: savedVoyageSchema,
};

export async function readVoyage(transaction: Transaction, id: string): Promise<SavedVoyage | undefined> {
  return (await readEntry(transaction, ENDED + id, ENTRY_TYPE)) ?? readEntry(transaction, UNDER_WAY + id, ENTRY_TYPE);
}

export function readUnderWay(transaction: Transaction): Promise<SavedVoyage[]> {
  return readEntries(transaction, UNDER_WAY, ENTRY_TYPE);
}

export async function readVoyages(transaction: Transaction): Promise<SavedVoyage[]> {
  return [...(await readUnderWay(transaction)), ...(await readEntries(transaction, ENDED, ENTRY_TYPE))];
}

export function putVoyage(transaction: Transaction, voyage: SavedVoyage): void {
  if (voyage.result) transaction.remove(UNDER_WAY + voyage.id);
  transaction.put((voyage.result ? ENDED : UNDER_WAY) + voyage.id, voyage);
}

const FORMAT_1_TIERS = ['Breeze', 'Gale', 'Tempest'];

export function tierNameOf({ tier, tierName }: SavedVoyage): string {
  return tierName ?? FORMAT_1_TIERS[tier - 1] ?? `Tier ${tier}`;
}

/** A null `playerId` stands for Guest. */
export function isCaptain({ captain }: SavedVoyage, playerId: string | null): boolean {
  return (captain.kind === 'player' ? captain.id : null) === playerId;
}

export function withVoyage(player: Player, voyage: SavedVoyage): Player {
  if (!voyage.result || !isCaptain(voyage, player.id)) return player;
  const tally = { ...NO_TALLY, ...player.tallies.voyage };
  tally[voyage.result.isWon ? 'wins' : 'losses']++;
  return { ...player, tallies: { ...player.tallies, voyage: tally } };
}

export function loadVoyage(id: string): Promise<SavedVoyage | undefined> {
  return transact((transaction) => readVoyage(transaction, id));
}

/** Oldest first. */
export async function loadVoyages(): Promise<SavedVoyage[]> {
  return (await transact(readVoyages)).sort((one, other) => Date.parse(one.updated) - Date.parse(other.updated));
}

export function setVoyageAside(voyage: SavedVoyage): Promise<void> {
  return transact(async (transaction) => {
    const live = voyage.live && (await readMatch(transaction, voyage.live));
    if (live && !live.record.outcome) putMatchAside(transaction, live);
    setAside(transaction, UNDER_WAY + voyage.id, voyage);
  });
}

/**
 * Stores a voyage's next step, with the match that it begins. An ended voyage is counted in the same transaction, so
 * exactly once. Where another tab took that step first, nothing is written. Returns the voyage that is now stored.
 */
export async function putStep(transaction: Transaction, next: SavedVoyage, live?: SavedMatch): Promise<SavedVoyage> {
  const stored = await readVoyage(transaction, next.id);
  if (stored && (stored.result || stored.steps >= next.steps)) return stored;
  const last = stored?.live ? await readMatch(transaction, stored.live) : undefined;
  // Another tab may have renamed or removed the captain.
  const voyage = { ...next, captain: stored?.captain ?? next.captain, assisted: next.assisted ?? last?.assisted };
  if (stored?.live) dropMatch(transaction, stored.live);
  putVoyage(transaction, voyage);
  if (live) putMatch(transaction, { ...live, seats: [voyage.captain, live.seats[1]] });
  if (voyage.result) {
    const all = await readPlayers(transaction);
    transaction.put(PLAYERS_KEY, { ...all, players: all.players.map((player) => withVoyage(player, voyage)) });
  }
  return voyage;
}
