import * as v from 'valibot';
import type { Schema } from '../ecs/schema.ts';
import { MEGABYTE } from '../ecs/sizes.ts';

/** A secret that both sides commit to: what they bring to the match, and their first commands in it. */
export type Step = 'pick' | 'opening';

/**
 * One item of a side's append-only list. What belongs to a game stays JSON text until its rules read it, so that both
 * devices hash the same characters, whatever their releases.
 */
export type Entry =
  /** Begins a round: the first match, or a rematch. */
  | { kind: 'hello'; name?: string; needsTerms?: boolean }
  | { kind: 'terms'; json: string }
  | { kind: 'commit'; step: Step; hash: string }
  | { kind: 'reveal'; step: Step; salt: string; json: string }
  | { kind: 'move' | 'answer'; json: string }
  /** `leave` drops the match, and `protest` says that the other side's last entry broke the rules. */
  | { kind: 'resign' | 'leave' | 'protest' };

export const STEPS = ['pick', 'opening'] as const;

/** Text in base64url that holds so many bytes. */
export function bytesSchema(length: number): Schema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${Math.ceil((length * 4) / 3)}}$`), 'is damaged'));
}

export const HASH_BYTES = 16;
export const KEY_BYTES = 32;

export const hashSchema: Schema<string> = bytesSchema(HASH_BYTES);
/** The longest is the answer to a power that covers half of the largest board. */
export const jsonSchema: Schema<string> = v.pipe(v.string(), v.maxLength(50_000, 'is too long'));
export const termsSchema: Schema<string> = v.pipe(v.string(), v.maxLength(MEGABYTE, 'is over the limit of 1 MB'));
export const rawNameSchema: Schema<string> = v.pipe(v.string(), v.maxLength(80, 'is too long'));

const step = v.picklist(STEPS);

export const entrySchema: Schema<Entry> = v.variant('kind', [
  v.object({ kind: v.literal('hello'), name: v.optional(rawNameSchema), needsTerms: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('terms'), json: termsSchema }),
  v.object({ kind: v.literal('commit'), step, hash: hashSchema }),
  v.object({ kind: v.literal('reveal'), step, salt: hashSchema, json: jsonSchema }),
  v.object({ kind: v.picklist(['move', 'answer']), json: jsonSchema }),
  v.object({ kind: v.picklist(['resign', 'leave', 'protest']) }),
]);

/** Undefined for text that is not JSON, which every schema and every game then refuses. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function countRounds(entries: Entry[]): number {
  return entries.filter(({ kind }) => kind === 'hello').length;
}

/** The entries of one round, counted from 0. */
export function entriesOfRound(entries: Entry[], round: number): Entry[] {
  let current = -1;
  return entries.filter(({ kind }) => (kind === 'hello' ? ++current : current) === round);
}

/** Only the first entry of a kind and step counts, so none can be taken back. */
export function findEntry<Kind extends Entry['kind']>(
  entries: Entry[],
  kind: Kind,
  step?: Step,
): (Entry & { kind: Kind }) | undefined {
  return entries.find(
    (entry): entry is Entry & { kind: Kind } => entry.kind === kind && (!('step' in entry) || entry.step === step),
  );
}
