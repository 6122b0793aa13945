import * as v from 'valibot';
import { type Schema, wholeNumber } from '../ecs/schema.ts';
import type { EntryType } from './entry.ts';
import { dropMatch, putMatch, readUnfinished, type SavedMatch } from './matches.ts';
import { ownedEntries } from './owned-entries.ts';
import { idSchema } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

/** A player's best at each village that they have won, by the village's id. */
export type StoredStars = Record<string, number>;

/** How far one player has come in Conquest. */
export interface SavedConquest {
  format: 1;
  /** Null for Guest. */
  owner: string | null;
  stars: StoredStars;
  /** By a village's id: the counts by troop that it was last raided with. */
  armies: Record<string, Record<string, number>>;
}

/** Unlike a bare `v.record`, it refuses a list, whose places would be taken for ids. */
function byId<Value>(value: Schema<Value>): Schema<Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((input) => !Array.isArray(input), 'must be an object, not a list'),
    v.record(idSchema, value),
    v.maxEntries(1000, 'is over the limit of 1,000'),
  );
}

export const savedConquestSchema: Schema<SavedConquest> = v.object({
  format: v.literal(1),
  owner: v.nullable(idSchema),
  stars: byId(wholeNumber(0, 3)),
  armies: v.optional(byId(byId(wholeNumber(0, 1000))), {}),
});

const ENTRY_TYPE: EntryType<SavedConquest> = {
  what: 'The record of a player’s stars',
  format: 1,
  schema: savedConquestSchema,
};

const ENTRIES = ownedEntries(
  'conquest:',
  ENTRY_TYPE,
  (owner): SavedConquest => ({ format: 1, owner, stars: {}, armies: {} }),
);

export const { read: readConquest, readAll: readConquests, remove: removeConquest } = ENTRIES;

export function loadConquests(): Promise<SavedConquest[]> {
  return transact(readConquests);
}

export function loadConquest(owner: string | null): Promise<SavedConquest> {
  return transact((transaction) => readConquest(transaction, owner));
}

export function starCount(stars: StoredStars): number {
  return Object.values(stars).reduce((total, each) => total + each, 0);
}

/** The better of the two at each village. */
export function bestStars(one: StoredStars, other: StoredStars): StoredStars {
  const best = new Map(Object.entries(one));
  for (const [id, stars] of Object.entries(other)) if (stars > (best.get(id) ?? 0)) best.set(id, stars);
  return Object.fromEntries(best);
}

/** The only way that stars are written, so they never fall. Returns the owner's stars as they were before. */
export async function mergeConquest(
  transaction: Transaction,
  owner: string | null,
  { stars, armies }: Pick<SavedConquest, 'stars'> & Partial<SavedConquest>,
): Promise<StoredStars> {
  const before = await readConquest(transaction, owner);
  const after = { ...before, stars: bestStars(before.stars, stars), armies: { ...armies, ...before.armies } };
  ENTRIES.put(transaction, after);
  return before.stars;
}

/** The id of the player in a raid's first seat. Null for Guest. */
export function raiderOf({ seats: [raider] }: SavedMatch): string | null {
  return raider.kind === 'player' ? raider.id : null;
}

export function isConquestRaidOf(owner: string | null): (match: SavedMatch) => boolean {
  return (match) => match.conquest !== undefined && raiderOf(match) === owner;
}

/** Stores a new Conquest raid in place of its raider's unfinished one, and keeps its army for the next time. */
export function storeConquestRaid(match: SavedMatch, army: Record<string, number>): Promise<void> {
  return transact(async (transaction) => {
    const owner = raiderOf(match);
    for (const { id } of (await readUnfinished(transaction)).filter(isConquestRaidOf(owner)))
      dropMatch(transaction, id);
    putMatch(transaction, match);
    const stored = await readConquest(transaction, owner);
    ENTRIES.put(transaction, { ...stored, armies: { ...stored.armies, [String(match.conquest)]: army } });
  });
}
