import * as v from 'valibot';
import { nameSchema } from '../ecs/player-name.ts';
import { list, read, type Schema, text, wholeNumber } from '../ecs/schema.ts';
import { otherSeat, SEATS, type Seat } from '../ecs/seat.ts';
import {
  bytesSchema,
  countRounds,
  type Entry,
  entrySchema,
  hashSchema,
  jsonSchema,
  KEY_BYTES,
  type Step,
  termsSchema,
} from './entries.ts';
import { relaySchema } from './relay-address.ts';

export const REMOTE_FORMAT = 1;
export const MAX_ENTRIES = 100_000;
export const HOST: Seat = 0;

export interface Secret {
  salt: string;
  json: string;
}

/** Why this copy of a match cannot go on: another guest joined first, or the friend has moves of ours that it lacks. */
export type Halt = 'taken' | 'behind';

/** All that one device holds of its matches with one friend: the first, and each rematch. Times are in milliseconds. */
export interface RemoteMatch {
  format: typeof REMOTE_FORMAT;
  id: string;
  game: string;
  rulesVersion: number;
  /** 0 for the host and 1 for the guest. It is their seat in the first round. */
  side: Seat;
  /** The invitation's key. */
  key: string;
  privateKey: string;
  /** The friend's public key. A host has none until a guest joins. */
  friendKey?: string;
  /** Null where the match is played by links alone. */
  relay: string | null;
  /** The hash of the terms, which are the game's options in full. A guest who lacks them waits for the host's entry. */
  digest: string;
  terms?: string;
  /** The id of the player here. Null for Guest. */
  player: string | null;
  own: Entry[];
  friends: Entry[];
  /** This round's secrets, and its opening commands until those are complete. */
  secrets: Partial<Record<Step, Secret>>;
  draft?: string;
  /** How many own entries the friend has said that they have. */
  acknowledged: number;
  /** When the friend's newest letter was written, by their clock. */
  heard: number;
  /** How many own entries a carrier has taken, and when it took the last of them. */
  posted?: { count: number; at: number };
  /** How many letters from third persons were refused, and when the last was written. */
  refused?: { count: number; heard: number };
  /** The friend's newest letter disagreed with their earlier ones. */
  isForked?: boolean;
  halt?: Halt;
  /** How many rounds' endings the player has been shown. */
  shownRounds: number;
  updated: number;
}

export const countSchema: Schema<number> = wholeNumber(0, MAX_ENTRIES);
export const timeSchema: Schema<number> = wholeNumber(0, 8_640_000_000_000_000);

const secretSchema = v.optional(v.object({ salt: hashSchema, json: jsonSchema }));

export const remoteMatchSchema: Schema<RemoteMatch> = v.object({
  format: v.literal(REMOTE_FORMAT),
  id: hashSchema,
  game: text(20),
  rulesVersion: wholeNumber(1, 1000),
  side: v.picklist(SEATS),
  key: hashSchema,
  privateKey: bytesSchema(KEY_BYTES),
  friendKey: v.optional(bytesSchema(KEY_BYTES)),
  relay: v.nullable(relaySchema),
  digest: hashSchema,
  terms: v.optional(termsSchema),
  player: v.nullable(text(40)),
  own: v.pipe(
    list(entrySchema, 1, MAX_ENTRIES),
    v.check(([{ kind }]) => kind === 'hello', 'must begin with a hello'),
  ),
  friends: list(entrySchema, 0, MAX_ENTRIES),
  secrets: v.object({ pick: secretSchema, opening: secretSchema }),
  draft: v.optional(jsonSchema),
  acknowledged: countSchema,
  heard: timeSchema,
  posted: v.optional(v.object({ count: countSchema, at: timeSchema })),
  refused: v.optional(v.object({ count: countSchema, heard: timeSchema })),
  isForked: v.optional(v.boolean()),
  halt: v.optional(v.picklist(['taken', 'behind'])),
  shownRounds: countSchema,
  updated: timeSchema,
});

/** The round that this side is in, from 0. */
export function roundOf({ own }: RemoteMatch): number {
  return countRounds(own) - 1;
}

/** The seats change with each rematch, so that the first move alternates. */
export function seatIn({ side }: RemoteMatch, round: number): Seat {
  return round % 2 === 0 ? side : otherSeat(side);
}

export function isRematchOffered({ own, friends }: RemoteMatch): boolean {
  return countRounds(friends) > countRounds(own);
}

/** A name from another device, without the marks that would turn the words around it back to front. */
export function shownName(given: string | undefined): string {
  const name = read(nameSchema, given?.replace(/\p{Bidi_Control}/gu, ''), 'The name');
  return name.ok ? name.value : 'Your friend';
}

export function friendName({ friends }: RemoteMatch): string {
  return shownName(friends.findLast((entry) => entry.kind === 'hello')?.name);
}
