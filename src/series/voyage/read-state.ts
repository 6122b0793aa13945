import * as v from 'valibot';
import { type Result, refuse } from '../../ecs/result.ts';
import { read } from '../../ecs/schema.ts';
import { format1Schema } from './formats/format-1.ts';
import { format2Schema } from './formats/format-2.ts';
import { voyageSchema } from './schema.ts';
import type { Voyage } from './state.ts';
import { viewVoyage } from './view.ts';
import { next } from './voyage.ts';

const anyFormatSchema = v.lazy((state) => {
  const { format } = Object(state);
  if (format === 1) return v.pipe(format1Schema, format2Schema, voyageSchema);
  return format === 2 ? v.pipe(format2Schema, voyageSchema) : voyageSchema;
});

/** Reads a stored state of any format. One that it accepts can take its next step. */
export function readState(state: unknown): Result<Voyage> {
  const voyage = read(anyFormatSchema, state, 'The voyage');
  if (!voyage.ok) return voyage;
  try {
    // Whether its figures make a sound battle can only be checked by building that battle.
    viewVoyage(voyage.value);
    const due = next(voyage.value);
    return due && 'choices' in due && due.choices.length === 0 ? refuse('The voyage has no choice to make.') : voyage;
  } catch (error) {
    return refuse((error as Error).message);
  }
}
