import * as v from 'valibot';
import { draftVillageSchema } from '../ecs/raid/read-village.ts';
import type { Structure, Village } from '../ecs/raid/village.ts';
import type { Schema } from '../ecs/schema.ts';
import { type EntryType, readEntries, readEntry } from './entry.ts';
import { idSchema, newId, VILLAGE_PREFIX } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

const SECRETS = ['friend', 'guest-1', 'guest-2'] as const;
export type Secret = (typeof SECRETS)[number];

/** A stored village may be half built, so it is checked as a whole only when it is raided or exported. */
export interface SavedVillage {
  /** The entry's format is the same as its village's. */
  format: Village['format'];
  id: string;
  /** The player who built it. Null for Guest. */
  owner: string | null;
  village: Village;
  /** Who alone knows its traps, where that is not its owner: a friend who sent it, or one of two Guests. */
  secretOf?: Secret;
}

export const savedVillageSchema: Schema<SavedVillage> = v.object({
  format: v.picklist([1, 2]),
  id: idSchema,
  owner: v.nullable(idSchema),
  village: draftVillageSchema,
  secretOf: v.optional(v.picklist(SECRETS)),
});

const ENTRY_TYPE: EntryType<SavedVillage> = { what: 'A village', format: 2, schema: savedVillageSchema };

export function readVillages(transaction: Transaction): Promise<SavedVillage[]> {
  return readEntries(transaction, VILLAGE_PREFIX, ENTRY_TYPE);
}

export function putVillage(transaction: Transaction, saved: SavedVillage): void {
  transaction.put(VILLAGE_PREFIX + saved.id, { ...saved, format: saved.village.format });
}

export async function loadVillages(): Promise<SavedVillage[]> {
  const villages = await transact(readVillages);
  return villages.sort((one, other) =>
    one.village.name.localeCompare(other.village.name, undefined, { numeric: true }),
  );
}

export function isSameVillage(one: Village, other: Village): boolean {
  const partsOf = ({ name, structures, land, aim, rules }: Village): string =>
    JSON.stringify([name, structures, land, aim, rules?.outline]);
  return partsOf(one) === partsOf(other);
}

/** The player's own village that a raid was made on. It may have been renamed, or partly rebuilt, since it was sent. */
export async function findOwnVillage(raided: Village, owner: string | null): Promise<SavedVillage | undefined> {
  const keyOf = ({ kind, row, column }: Structure): string => `${kind} ${row} ${column}`;
  const pieces = new Set(raided.structures.map(keyOf));
  const likeness = ({ village: { structures } }: SavedVillage): number =>
    structures.filter((each) => pieces.has(keyOf(each))).length / Math.max(pieces.size, structures.length);
  return (await loadVillages())
    .filter((saved) => saved.owner === owner && !saved.secretOf && likeness(saved) > 0.5)
    .sort((one, other) => likeness(other) - likeness(one))[0];
}

export function loadVillage(id: string): Promise<SavedVillage | undefined> {
  return transact((transaction) => readEntry(transaction, VILLAGE_PREFIX + id, ENTRY_TYPE));
}

/**
 * Stores a change that was made to `previous`. Where another tab has changed the village since, nothing is written, and
 * its version comes back as `overtaken`.
 */
export function changeVillage(
  previous: SavedVillage,
  change: Partial<SavedVillage>,
): Promise<{ saved: SavedVillage; overtaken: boolean }> {
  return transact(async (transaction) => {
    const stored = (await readEntry(transaction, VILLAGE_PREFIX + previous.id, ENTRY_TYPE)) ?? previous;
    if (!isSameVillage(stored.village, previous.village)) return { saved: stored, overtaken: true };
    const saved = { ...stored, ...change };
    putVillage(transaction, saved);
    return { saved, overtaken: false };
  });
}

export async function addVillage(village: Village, owner: string | null, secretOf?: Secret): Promise<SavedVillage> {
  const saved: SavedVillage = { format: village.format, id: newId(), owner, village, ...(secretOf && { secretOf }) };
  await transact(async (transaction) => putVillage(transaction, saved));
  return saved;
}

export function removeVillage(id: string): Promise<void> {
  return transact(async (transaction) => transaction.remove(VILLAGE_PREFIX + id));
}
