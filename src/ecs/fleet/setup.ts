import * as v from 'valibot';
import type { Result } from '../result.ts';
import { list, pathTo, read, type Schema, text, wholeNumber } from '../schema.ts';
import type { Pair, Seat } from '../seat.ts';
import { type LayoutRules, packFleet } from './layouts.ts';
import { type Shape, straight } from './shapes.ts';

export const MIN_SIZE = 5;
export const MAX_SIZE = 50;
export const MAX_SHIPS = 30;

export const MAX_POWERS = 10;

export type Power =
  /** Shoots at, or looks into, the cells of a pattern around the one that is chosen. */
  | { name: string; effect: 'fire' | 'scan'; pattern: Shape }
  /** The other side loses turns. */
  | { name: string; effect: 'snare'; turns: number };

export interface FleetSetup extends LayoutRules {
  /** A hit earns another turn. */
  extraShot: boolean;
  /** A turn is one shot for each ship still afloat. */
  salvo: boolean;
  /** Seat 1's fleet, where it is not the same as seat 0's. */
  secondShips?: Shape[];
  powers?: Pair<Power[]>;
}

/** Lengths, or shapes as [row, column] offsets. */
type WrittenShips = readonly (number | readonly (readonly number[])[])[];

export interface FleetOptions extends Partial<Omit<FleetSetup, 'ships' | 'secondShips'>> {
  ships?: WrittenShips;
  secondShips?: WrittenShips;
}

const offset = wholeNumber(1 - MAX_SIZE, MAX_SIZE - 1);

const shapeSchema: Schema<Shape> = v.pipe(
  list(v.strictTuple([offset, offset]), 1, (MAX_SIZE * MAX_SIZE) / 2),
  v.check((shape) => new Set(shape.map(String)).size === shape.length, 'must not name a cell twice'),
);
const lengthSchema: Schema<Shape> = v.pipe(wholeNumber(1, MAX_SIZE), v.transform(straight));

const fleetSchema = list(
  v.lazy((ship) => (Array.isArray(ship) ? shapeSchema : lengthSchema)),
  1,
  MAX_SHIPS,
);

export const powerSchema: Schema<Power> = v.variant('effect', [
  v.object({ name: text(24), effect: v.picklist(['fire', 'scan']), pattern: shapeSchema }),
  v.object({ name: text(24), effect: v.literal('snare'), turns: wholeNumber(1, 20) }),
]);
const powersSchema = list(powerSchema, 0, MAX_POWERS);

export function shipsOf({ ships, secondShips }: FleetSetup, seat: Seat): Shape[] {
  return seat === 1 ? (secondShips ?? ships) : ships;
}

function fitFault(rules: LayoutRules): string | undefined {
  const { size, ships, touching } = rules;
  const covered = ships.flat().length;
  const board = `a ${size} × ${size} board`;
  if (covered * 2 > size * size)
    return `cover ${covered} cells, which is over half of ${board}. Remove one, or enlarge the board`;
  if (packFleet(rules)) return undefined;
  return `could not be fitted on ${board}${touching ? '' : ' without touching'}. Remove or shorten one, or enlarge the board`;
}

/** Options and setups are read alike: a setup is options with nothing left out. */
export const setupSchema: Schema<FleetSetup> = v.pipe(
  v.strictObject({
    size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), 10),
    ships: v.optional(fleetSchema, [5, 4, 3, 3, 2]),
    touching: v.optional(v.boolean(), true),
    extraShot: v.optional(v.boolean(), false),
    salvo: v.optional(v.boolean(), false),
    secondShips: v.optional(fleetSchema),
    powers: v.optional(v.strictTuple([powersSchema, powersSchema])),
  }),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    for (const field of ['ships', 'secondShips'] as const) {
      const message = setup[field] && fitFault({ ...setup, ships: setup[field] });
      if (message) addIssue({ message, path: pathTo(setup, field) });
    }
    return setup;
  }),
);

export function readOptions(options: unknown): Result<FleetSetup> {
  return read(setupSchema, options, 'The options');
}
