import * as v from 'valibot';
import { type Result, refuse } from '../../ecs/result.ts';
import { read } from '../../ecs/schema.ts';
import { format1Schema } from './format-1.ts';
import { termsOf } from './relics.ts';
import { voyageSchema } from './schema.ts';
import type { Voyage } from './state.ts';
import { next } from './voyage.ts';

const anyFormatSchema = v.lazy((state) =>
  Object(state).format === 1 ? v.pipe(format1Schema, voyageSchema) : voyageSchema,
);

/** Reads a stored state of any format. One that it accepts can take its next step. */
export function readState(state: unknown): Result<Voyage> {
  const voyage = read(anyFormatSchema, state, 'The voyage');
  if (!voyage.ok) return voyage;
  try {
    // A relic may change any figure, so what it leaves can only be checked by applying it.
    termsOf(voyage.value);
    next(voyage.value);
    return voyage;
  } catch (error) {
    return refuse((error as Error).message);
  }
}
