// Reads the parts of an address that name a puzzle.
import * as v from 'valibot';
import { MAX_SEED } from '../ecs/random.ts';
import { accept, type Result } from '../ecs/result.ts';
import { read, type Schema, wholeNumber, word } from '../ecs/schema.ts';
import { HARDEST_LEVEL, PUZZLE_KINDS, type PuzzleKind, type PuzzleSpec } from './puzzle.ts';

export interface Practice {
  kind: PuzzleKind;
  spec: PuzzleSpec;
}

function digits(min: number, max: number): Schema<number> {
  return v.pipe(v.string(), v.digits('must be a whole number'), v.transform(Number), wholeNumber(min, max));
}

/** An address counts levels from 1. */
const practiceSchema = v.object({
  kind: word(PUZZLE_KINDS),
  level: digits(1, HARDEST_LEVEL + 1),
  seed: digits(0, MAX_SEED),
});

export function readPuzzleKind(given: string): Result<PuzzleKind> {
  return read(word(PUZZLE_KINDS), given, 'The puzzle');
}

export function readPractice(given: unknown): Result<Practice> {
  const parts = read(practiceSchema, given, 'The practice');
  if (!parts.ok) return parts;
  const { kind, level, seed } = parts.value;
  return accept({ kind, spec: { seed, level: level - 1 } });
}
