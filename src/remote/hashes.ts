import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { toBase64Url } from '../ecs/packing.ts';
import type { Seat } from '../ecs/seat.ts';
import { type Entry, HASH_BYTES, type Step } from './entries.ts';
import type { Secret } from './remote-match.ts';

/** Each use names itself in `purpose`, so that no hash can stand in for another. */
function digest(purpose: string, ...parts: unknown[]): Uint8Array {
  return sha256(utf8ToBytes(JSON.stringify(['skirmish-isles', purpose, ...parts]))).subarray(0, HASH_BYTES);
}

export function randomText(bytes: number = HASH_BYTES): string {
  return toBase64Url(randomBytes(bytes));
}

/** The two sides have different ids, so that one backup can hold both. */
export function idOf(key: string, side: Seat): string {
  return toBase64Url(digest('id', key, side));
}

/** The relay's topic on which the owner of a public key listens. */
export function topicOf(key: string, publicKey: string): string {
  return toBase64Url(digest('topic', key, publicKey));
}

export function digestOfTerms(terms: string): string {
  return toBase64Url(digest('terms', terms));
}

/** It names the seat and the round, so that copying the other side's hash is of no use. */
export function commitmentOf(key: string, round: number, seat: Seat, step: Step, { salt, json }: Secret): string {
  return toBase64Url(digest('commit', key, round, seat, step, salt, json));
}

/** Neither side can steer it, since each committed to its salt before seeing the other's. */
export function seedOf(salts: string[]): number {
  return Number.parseInt(bytesToHex(digest('seed', salts).subarray(0, 4)), 16);
}

/** Fields are hashed in a fixed order, whatever order they were written in. */
export function hashOfEntries(entries: Entry[]): string {
  const fields = ['kind', 'name', 'needsTerms', 'step', 'hash', 'salt', 'json'];
  return toBase64Url(digest('entries', JSON.stringify(entries, fields)));
}
