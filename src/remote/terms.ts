import { accept, orThrow, type Result } from '../ecs/result.ts';
import { read } from '../ecs/schema.ts';
import { findEntry, parseJson } from './entries.ts';
import { digestOfTerms } from './hashes.ts';
import type { RemoteGame } from './remote-game.ts';
import type { RemoteMatch } from './remote-match.ts';

function keepsAll(given: unknown, kept: unknown): boolean {
  if (Object(given) !== given || Object(kept) !== kept) return given === kept;
  return Object.entries(given as object).every(([field, value]) => keepsAll(value, Object(kept)[field]));
}

/** Undefined where this release would refuse or ignore any of the terms, and so play another game than the host's. */
export function readTerms<Terms>(
  { termsSchema }: Pick<RemoteGame<never, Terms>, 'termsSchema'>,
  json: string,
): Terms | undefined {
  const given = parseJson(json);
  const terms = read(termsSchema, given, 'The terms');
  return terms.ok && keepsAll(given, terms.value) ? terms.value : undefined;
}

export function writeTerms({ termsSchema }: RemoteGame, terms: unknown): Result<string> {
  const checked = read(termsSchema, terms, 'The options');
  return checked.ok ? accept(JSON.stringify(checked.value)) : checked;
}

export function usualTermsOf(game: RemoteGame): string {
  return orThrow(writeTerms(game, game.usualTerms()));
}

/** The terms that the invitation named, once this device has them. */
export function knownTerms({ terms, friends, digest }: RemoteMatch): string | undefined {
  const sent = findEntry(friends, 'terms')?.json;
  return terms ?? (sent !== undefined && digestOfTerms(sent) === digest ? sent : undefined);
}
