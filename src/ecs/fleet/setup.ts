import * as v from 'valibot';
import type { Result } from '../result.ts';
import { list, pathTo, read, type Schema, wholeNumber } from '../schema.ts';
import { packFleet, type Waters } from './layouts.ts';
import { type Shape, straight } from './shapes.ts';

export const MIN_SIZE = 5;
export const MAX_SIZE = 50;
export const MAX_SHIPS = 30;

export interface FleetSetup extends Waters {
  /** A hit earns another turn. */
  extraShot: boolean;
  /** A turn is one shot for each ship still afloat. */
  salvo: boolean;
}

export interface FleetOptions extends Partial<Omit<FleetSetup, 'ships'>> {
  /** Lengths, or shapes as [row, column] offsets. */
  ships?: readonly (number | readonly (readonly number[])[])[];
}

const offset = wholeNumber(1 - MAX_SIZE, MAX_SIZE - 1);

const shapeSchema: Schema<Shape> = v.pipe(
  list(v.strictTuple([offset, offset]), 1, (MAX_SIZE * MAX_SIZE) / 2),
  v.check((shape) => new Set(shape.map(String)).size === shape.length, 'must not name a cell twice'),
);
const lengthSchema: Schema<Shape> = v.pipe(wholeNumber(1, MAX_SIZE), v.transform(straight));

function misfit(setup: FleetSetup): string | undefined {
  const { size, ships, touching } = setup;
  const covered = ships.flat().length;
  const board = `a ${size} × ${size} board`;
  if (covered * 2 > size * size)
    return `cover ${covered} cells, which is over half of ${board}. Remove one, or enlarge the board`;
  if (packFleet(setup)) return undefined;
  return `could not be fitted on ${board}${touching ? '' : ' without touching'}. Remove or shorten one, or enlarge the board`;
}

/** Options and setups are read alike: a setup is options with nothing left out. */
export const setupSchema: Schema<FleetSetup> = v.pipe(
  v.strictObject({
    size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), 10),
    ships: v.optional(
      list(
        v.lazy((ship) => (Array.isArray(ship) ? shapeSchema : lengthSchema)),
        1,
        MAX_SHIPS,
      ),
      [5, 4, 3, 3, 2],
    ),
    touching: v.optional(v.boolean(), true),
    extraShot: v.optional(v.boolean(), false),
    salvo: v.optional(v.boolean(), false),
  }),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    const message = misfit(setup);
    if (message) addIssue({ message, path: pathTo(setup, 'ships') });
    return setup;
  }),
);

export function readOptions(options: unknown): Result<FleetSetup> {
  return read(setupSchema, options, 'The options');
}
