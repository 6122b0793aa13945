import * as v from 'valibot';
import { type ArenaSetup, MAX_FILE_BYTES, readSavedBattle, readSetup } from '../ecs/arena/setup.ts';
import { readJsonFile } from '../ecs/json-file.ts';
import { unpackLink } from '../ecs/link.ts';
import { readVillage } from '../ecs/raid/read-village.ts';
import type { Village } from '../ecs/raid/village.ts';
import { type MatchRecord, recordSchema } from '../ecs/record.ts';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { read, text } from '../ecs/schema.ts';
import type { Pair } from '../ecs/seat.ts';

/** What one player sends another. A link and a file hold the same JSON. */
export type SharedItem =
  | { kind: 'match'; record: MatchRecord; names: Pair<string> }
  | { kind: 'village'; village: Village }
  | { kind: 'battle'; battle: ArenaSetup };

const namesSchema = v.object({ names: v.optional(v.strictTuple([text(40), text(40)]), ['Player 1', 'Player 2']) });

function asItem(battle: Result<ArenaSetup>): Result<SharedItem> {
  return battle.ok ? accept({ kind: 'battle', battle: battle.value }) : battle;
}

function readMatch(input: unknown): Result<SharedItem> {
  const record = read(recordSchema, input, 'The record');
  if (!record.ok) return record;
  if (record.value.game === 'arena') return asItem(readSetup(record.value.setup));
  if (!record.value.outcome) return refuse('That match is not finished, and its record holds both sides’ secrets.');
  const named = read(namesSchema, input, 'The record');
  return named.ok ? accept({ kind: 'match', record: record.value, names: named.value.names }) : named;
}

/** A match's moves are checked by its game, when it is played back. */
export function readSharedItem(input: unknown): Result<SharedItem> {
  const has = (field: string): boolean => Object(input) === input && field in (input as object);
  if (has('teams')) return asItem(readSavedBattle(input));
  if (has('structures')) {
    const village = readVillage(input);
    return village.ok ? accept({ kind: 'village', village: village.value }) : village;
  }
  if (has('commands')) return readMatch(input);
  return refuse(
    'That is not a match, a village or a battle. A backup is imported under Players, and a roster under Duel.',
  );
}

export async function readSharedLink(pasted: string): Promise<Result<SharedItem>> {
  const json = await unpackLink(pasted);
  return json.ok ? readSharedItem(json.value) : json;
}

export async function readSharedFile(file: Blob): Promise<Result<SharedItem>> {
  const json = await readJsonFile(file, 'The file', MAX_FILE_BYTES);
  return json.ok ? readSharedItem(json.value) : json;
}
