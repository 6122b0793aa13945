import * as v from 'valibot';
import type { Result } from '../result.ts';
import { list, pathTo, read, type Schema, text, wholeNumber } from '../schema.ts';
import { type Pair, SEATS, type Seat } from '../seat.ts';
import { type HuntPuzzle, readLayout } from './hunt/puzzle.ts';
import { completeHunt, type HuntSetup, huntSchema, MAX_HUNT_SHIPS, MAX_HUNT_SIZE } from './hunt/setup.ts';
import { type LayoutRules, packFleet } from './layouts.ts';
import { type Shape, straight } from './shapes.ts';

export const MIN_SIZE = 5;
export const MAX_SIZE = 50;
export const MAX_SHIPS = 30;

export const MAX_POWERS = 10;

type Effect =
  /** Shoots at, or looks into, the cells of a pattern around the one that is chosen. */
  | { effect: 'fire' | 'scan'; pattern: Shape }
  /** The other side loses turns. In a Hunt they are added to every countdown. */
  | { effect: 'snare'; turns: number }
  /** Only in a Hunt: sure hits on the ship that is nearest to firing. */
  | { effect: 'seek'; shots: number }
  /** Only in a Hunt: stops the next broadsides. */
  | { effect: 'wall'; blocks: number };

/** `portrait` is a monster's sprite and `type` its type. Both are only for show. */
export type Power = { name: string; portrait?: string; type?: string } & Effect;

export interface FleetSetup extends LayoutRules {
  /** A hit earns another turn. */
  extraShot: boolean;
  /** A turn is one shot for each ship still afloat. */
  salvo: boolean;
  /** Seat 1's fleet, where it is not the same as seat 0's. */
  secondShips?: Shape[];
  powers?: Pair<Power[]>;
  /** Makes the match a Hunt, in which seat 0 alone fires, at `secondShips`. */
  hunt?: HuntSetup;
}

/** Lengths, or shapes as [row, column] offsets. */
type WrittenShips = readonly (number | readonly (readonly number[])[])[];

export interface FleetOptions extends Partial<Omit<FleetSetup, 'ships' | 'secondShips' | 'hunt'>> {
  ships?: WrittenShips;
  secondShips?: WrittenShips;
  hunt?: true | Partial<HuntSetup>;
}

const offset = wholeNumber(1 - MAX_SIZE, MAX_SIZE - 1);

const shapeSchema: Schema<Shape> = v.pipe(
  list(v.strictTuple([offset, offset]), 1, (MAX_SIZE * MAX_SIZE) / 2),
  v.check((shape) => new Set(shape.map(String)).size === shape.length, 'must not name a cell twice'),
);
const lengthSchema: Schema<Shape> = v.pipe(wholeNumber(1, MAX_SIZE), v.transform(straight));

const shipSchema = v.lazy((ship) => (Array.isArray(ship) ? shapeSchema : lengthSchema));
const fleetSchema = list(shipSchema, 1, MAX_SHIPS);
const huntFleetSchema = list(shipSchema, 1, MAX_HUNT_SHIPS);

const label = { name: text(24), portrait: v.optional(text(40)), type: v.optional(text(40)) };
const strength = wholeNumber(1, 20);

export const powerSchema: Schema<Power> = v.variant('effect', [
  v.object({ ...label, effect: v.picklist(['fire', 'scan']), pattern: shapeSchema }),
  v.object({ ...label, effect: v.literal('snare'), turns: strength }),
  v.object({ ...label, effect: v.literal('seek'), shots: strength }),
  v.object({ ...label, effect: v.literal('wall'), blocks: strength }),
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

/** A message, and the path to the field that it is about. */
type Fault = [string | undefined | false, ...(string | number)[]];

function puzzleFaults(setup: FleetSetup, { guns, clues, perks }: HuntSetup, puzzle: HuntPuzzle): Fault[] {
  const layout = readLayout(puzzle, { ...setup, ships: shipsOf(setup, 1) });
  const unwanted = (items: unknown[] = []): Fault[0] => items.length > 0 && 'must be empty in a puzzle';
  return [
    [!layout.ok && layout.reason, 'hunt', 'puzzle', 'layout'],
    [puzzle.lines.some(({ index }) => index >= setup.size) && 'must all be on the board', 'hunt', 'puzzle', 'lines'],
    [
      clues !== puzzle.lines.length && `must be ${puzzle.lines.length}, one for each of the puzzle’s lines`,
      'hunt',
      'clues',
    ],
    [unwanted(guns), 'hunt', 'guns'],
    [unwanted(perks), 'hunt', 'perks'],
    [unwanted(setup.powers?.[0]), 'powers', 0],
  ];
}

/** The faults that only show when fields are compared. A message is left out where there is no such fault. */
function faultsOf(setup: FleetSetup): Fault[] {
  const { size, ships, secondShips, powers = [[], []], hunt } = setup;
  const secondFit: Fault = [secondShips && fitFault({ ...setup, ships: secondShips }), 'secondShips'];
  if (!hunt) {
    const misplaced = SEATS.flatMap((seat) =>
      powers[seat].map(({ effect }, index): Fault => {
        return [(effect === 'seek' || effect === 'wall') && 'works only in a Hunt', 'powers', seat, index];
      }),
    );
    return [[fitFault(setup), 'ships'], secondFit, ...misplaced];
  }
  const enemies = shipsOf(setup, 1).length;
  const gunCount: Fault = [
    hunt.guns.length !== enemies && `must list exactly ${enemies}, one for each enemy ship`,
    'hunt',
    'guns',
  ];
  return [
    secondFit,
    [setup.extraShot && 'cannot be true in a Hunt', 'extraShot'],
    [setup.salvo && 'cannot be true in a Hunt', 'salvo'],
    [powers[1].length > 0 && 'must give the enemy none in a Hunt', 'powers'],
    ...(hunt.puzzle ? puzzleFaults(setup, hunt, hunt.puzzle) : [gunCount]),
    [hunt.wounds.length > ships.length && `must list at most ${ships.length}, one for each ship`, 'hunt', 'wounds'],
    [hunt.clues > 2 * size && `is over the ${2 * size} rows and columns of the board`, 'hunt', 'clues'],
  ];
}

const fields = {
  size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), 10),
  ships: v.optional(fleetSchema, [5, 4, 3, 3, 2]),
  touching: v.optional(v.boolean(), true),
  extraShot: v.optional(v.boolean(), false),
  salvo: v.optional(v.boolean(), false),
  secondShips: v.optional(fleetSchema),
  powers: v.optional(v.strictTuple([powersSchema, powersSchema])),
};

const noHunt = v.custom<undefined>((hunt) => hunt === undefined);
const twoSidedSchema: Schema<FleetSetup> = v.strictObject({ ...fields, hunt: v.optional(noHunt) });

const huntingSchema: Schema<FleetSetup> = v.pipe(
  v.strictObject({
    ...fields,
    size: v.optional(wholeNumber(MIN_SIZE, MAX_HUNT_SIZE), 6),
    ships: v.optional(huntFleetSchema, [4, 3, 2]),
    secondShips: v.optional(huntFleetSchema, [3, 3, 2]),
    hunt: huntSchema,
  }),
  v.transform((setup) => ({ ...setup, hunt: completeHunt(setup.hunt, setup.size, setup.secondShips.length) })),
);

/** Options and setups are read alike: a setup is options with nothing left out. */
export const setupSchema: Schema<FleetSetup> = v.pipe(
  v.lazy((options) => ((options as FleetOptions | null)?.hunt === undefined ? twoSidedSchema : huntingSchema)),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    for (const [message, ...keys] of faultsOf(setup)) if (message) addIssue({ message, path: pathTo(setup, ...keys) });
    return setup;
  }),
);

export function readOptions(options: unknown): Result<FleetSetup> {
  return read(setupSchema, options, 'The options');
}
