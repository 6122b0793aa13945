import * as v from 'valibot';
import { type Schema, wholeNumber, word } from '../schema.ts';
import { FACINGS, type Facing } from '../systems/movement.ts';
import { FORCES, type Force, type Spell } from './figures.ts';
import { type Spot, spotSchema } from './grid.ts';
import { SPELLS } from './kinds.ts';

export type RaidCommand =
  /** At a gate, counted from 1, or under Siege `at` any cell of the border. */
  | { kind: 'deploy'; troop: Force; gate?: number; at?: Spot }
  /** `at` counts only where spells are aimed. */
  | { kind: 'spell'; spell: Spell; at?: Spot }
  /** In a Siege, the hero finds the way to a cell, and attacks what stands on it. A `move` calls that off. */
  | { kind: 'send'; to: Spot }
  /** Held until it is changed. Null stops. */
  | { kind: 'move'; facing: Facing | null }
  /** `retreat` ends a Siege with the stars earned so far. */
  | { kind: 'attack' | 'special' | 'retreat' };

export const commandSchema: Schema<RaidCommand> = v.variant('kind', [
  v.object({
    kind: v.literal('deploy'),
    troop: word(FORCES),
    gate: v.optional(wholeNumber(1, 3)),
    at: v.optional(spotSchema),
  }),
  v.object({ kind: v.literal('spell'), spell: word(SPELLS), at: v.optional(spotSchema) }),
  v.object({ kind: v.literal('send'), to: spotSchema }),
  v.object({ kind: v.literal('move'), facing: v.nullable(word(FACINGS)) }),
  v.object({ kind: v.picklist(['attack', 'special', 'retreat']) }),
]);
