import * as v from 'valibot';
import { draftVillageSchema, type Village } from '../ecs/raid/village.ts';
import type { Schema } from '../ecs/schema.ts';
import { type EntryType, readEntries } from './entry.ts';
import { idSchema, newId } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

const PREFIX = 'village:';

/** A stored village may be half built, so it is checked as a whole only when it is raided or exported. */
export interface SavedVillage {
  /** The entry's format is the same as its village's. */
  format: Village['format'];
  id: string;
  /** The player who built it. Null for Guest. */
  owner: string | null;
  village: Village;
}

export const savedVillageSchema: Schema<SavedVillage> = v.object({
  format: v.picklist([1, 2]),
  id: idSchema,
  owner: v.nullable(idSchema),
  village: draftVillageSchema,
});

const ENTRY_TYPE: EntryType<SavedVillage> = { what: 'A village', format: 2, schema: savedVillageSchema };

export function readVillages(transaction: Transaction): Promise<SavedVillage[]> {
  return readEntries(transaction, PREFIX, ENTRY_TYPE);
}

export function putVillage(transaction: Transaction, saved: SavedVillage): void {
  transaction.put(PREFIX + saved.id, { ...saved, format: saved.village.format });
}

export async function loadVillages(): Promise<SavedVillage[]> {
  const villages = await transact(readVillages);
  return villages.sort((one, other) =>
    one.village.name.localeCompare(other.village.name, undefined, { numeric: true }),
  );
}

export function storeVillage(saved: SavedVillage): Promise<void> {
  return transact(async (transaction) => putVillage(transaction, saved));
}

export async function addVillage(village: Village, owner: string | null): Promise<SavedVillage> {
  const saved: SavedVillage = { format: village.format, id: newId(), owner, village };
  await storeVillage(saved);
  return saved;
}

export function removeVillage(id: string): Promise<void> {
  return transact(async (transaction) => transaction.remove(PREFIX + id));
}
