import * as v from 'valibot';
import { list, type Schema, wholeNumber, word } from '../schema.ts';
import { FACINGS, type Facing } from '../systems/movement.ts';
import { cellName } from './cells.ts';
import { MAX_HUNT_SIZE } from './hunt/setup.ts';
import type { Layout } from './layouts.ts';
import { MAX_POWERS, MAX_SHIPS } from './setup.ts';

export interface Placement {
  at: string;
  facing: Facing;
}

export type FleetCommand =
  | ({ kind: 'place'; ship: number } & Placement)
  /** Replaces the whole layout at once. Null takes a ship off the board. */
  | { kind: 'arrange'; ships: (Placement | null)[] }
  | { kind: 'ready' }
  | { kind: 'fire'; at: string[] }
  /** `power` counts from 0. Only a power with a pattern needs a cell. */
  | { kind: 'power'; power: number; at?: string }
  /** In a Hunt: marks cells as water, or takes that mark off. */
  | { kind: 'note'; at: string[]; isWater: boolean };

const cell = v.pipe(v.string(), v.maxLength(20, 'is too long to be a cell'));
const placement = { at: cell, facing: v.optional(word(FACINGS), 'right') };

export const commandSchema: Schema<FleetCommand> = v.variant('kind', [
  v.object({ kind: v.literal('place'), ship: wholeNumber(0, MAX_SHIPS - 1), ...placement }),
  v.object({ kind: v.literal('arrange'), ships: list(v.nullable(v.object(placement)), 1, MAX_SHIPS) }),
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('fire'), at: list(cell, 1, MAX_SHIPS) }),
  v.object({ kind: v.literal('power'), power: wholeNumber(0, MAX_POWERS - 1), at: v.optional(cell) }),
  v.object({ kind: v.literal('note'), at: list(cell, 1, MAX_HUNT_SIZE), isWater: v.optional(v.boolean(), true) }),
]);

export function placementsOf(layout: Layout, size: number): Placement[] {
  return layout.map(({ at, facing }) => ({ at: cellName(at, size), facing }));
}
