import * as v from 'valibot';
import { list, type Schema, text, wholeNumber } from '../../schema.ts';
import { type HuntPuzzle, puzzleSchema } from './puzzle.ts';

/** A Hunt's cells must be large enough to tap without confirming, and all its ships must fit beside the board. */
export const MAX_HUNT_SIZE = 10;
export const MAX_HUNT_SHIPS = 8;
const MAX_PERKS = 20;
const MAX_FIGURE = 99;

/** An enemy ship fires for `damage` after every `countdown` shots. */
export interface Gun {
  countdown: number;
  damage: number;
}

const PERK_KINDS = ['spread', 'delay', 'mend', 'block', 'sighting'] as const;

/** An advantage that acts by itself. */
export interface HuntPerk {
  name: string;
  /** A drawing in `sprites/relics`. */
  icon?: string;
  kind: (typeof PERK_KINDS)[number];
  amount: number;
}

export interface HuntSetup {
  /** By enemy ship. */
  guns: Gun[];
  /** How many rows and columns show their count of ship cells. */
  clues: number;
  /** By the player's ship: the damage that it begins with. */
  wounds: number[];
  perks: HuntPerk[];
  puzzle?: HuntPuzzle;
}

const figure = wholeNumber(1, MAX_FIGURE);

const perkSchema: Schema<HuntPerk> = v.strictObject({
  name: text(40),
  icon: v.optional(
    v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/, 'must be 1 to 40 small letters, digits or hyphens')),
  ),
  kind: v.picklist(PERK_KINDS),
  amount: figure,
});

export const huntSchema: Schema<Partial<HuntSetup>> = v.pipe(
  v.unknown(),
  v.transform((hunt) => (hunt === true ? {} : hunt)),
  v.strictObject({
    guns: v.optional(list(v.strictObject({ countdown: figure, damage: figure }), 0, MAX_HUNT_SHIPS)),
    clues: v.optional(wholeNumber(0, 2 * MAX_HUNT_SIZE)),
    wounds: v.optional(list(wholeNumber(0, MAX_FIGURE), 0, MAX_HUNT_SHIPS)),
    perks: v.optional(list(perkSchema, 0, MAX_PERKS)),
    puzzle: v.optional(puzzleSchema(MAX_HUNT_SIZE, MAX_HUNT_SHIPS)),
  }),
);

/** By default about a third of the lines have a clue, and each enemy ship fires sooner and more lightly than the one before it. */
export function completeHunt(hunt: Partial<HuntSetup>, size: number, enemies: number): HuntSetup {
  const gunOf = (ship: number): Gun => ({ countdown: 2 * (enemies - ship + 1), damage: enemies - ship });
  const { puzzle } = hunt;
  return {
    guns: hunt.guns ?? Array.from({ length: puzzle ? 0 : enemies }, (_, ship) => gunOf(ship)),
    clues: hunt.clues ?? puzzle?.lines.length ?? size - 2,
    wounds: hunt.wounds ?? [],
    perks: hunt.perks ?? [],
    ...(puzzle && { puzzle }),
  };
}
