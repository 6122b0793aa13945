import * as v from 'valibot';
import { list, quote, type Schema } from '../schema.ts';
import { ABILITY_SLOTS, type AbilitySlot } from './roster.ts';

/** The seat whose monsters can be given patterns. */
export const PATTERN_SEAT = 1;

/** The moves that a monster makes in turn, over and over. A number is an ability's place, and `switch` calls the next mate. */
export type Pattern = (AbilitySlot | 'switch' | 'guard')[];

export const patternSchema: Schema<Pattern> = list(
  v.picklist(
    [...ABILITY_SLOTS, 'switch', 'guard'],
    ({ input }) => `must be an ability’s place from 0 to 3, "switch" or "guard", not ${quote(input)}`,
  ),
  1,
  12,
);
