import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import { orThrow } from '../result.ts';
import { list, read, type Schema, wholeNumber } from '../schema.ts';
import type { Grid } from '../systems/area-attack.ts';
import { HEROES, type SPELLS, STRUCTURE_KINDS, TROOPS } from './kinds.ts';

export const ROWS = 38;
export const COLUMNS = 40;
export const MAP: Grid = { rows: ROWS, columns: COLUMNS };
export const TICKS_A_SECOND = 20;
/** In ticks. Damage and speed are stated by the beat. */
export const BEAT = 10;

/** A monster is a troop whose figures come with the setup, one by one. */
export const FORCES = [...TROOPS, 'monster'] as const;
export const UNIT_KINDS = [...HEROES, ...FORCES] as const;

export type Hero = (typeof HEROES)[number];
export type Troop = (typeof TROOPS)[number];
export type Force = (typeof FORCES)[number];
export type UnitKind = (typeof UNIT_KINDS)[number];
export type StructureKind = (typeof STRUCTURE_KINDS)[number];
export type Spell = (typeof SPELLS)[number];
export type Rules = 'classic' | 'siege';

/** [row, column], from 0. */
export type Spot = [number, number];

/** Times are in ticks, and ranges in cells. */
export interface Weapon {
  damage: number;
  range: number;
  /** It cannot aim at what is this close or closer. 0 for none. */
  blindSpot: number;
  reload: number;
  flight: number;
  /** How far around its target it also hits. Null hits the target alone. */
  splash: number | null;
  hitsAir: boolean;
}

export interface UnitFigures {
  health: number;
  damage: number;
  speed: number;
  range: number;
}

/**
 * One rule table. Health and damage are in points, to the half. A setup's table may lack any kind that its match does
 * not have, so look up only the kinds that are in the match.
 */
export interface Figures {
  timeLimit: number;
  gates: Spot[];
  heroStart: Spot;
  army: Record<Troop, number>;
  /** The Queen's range is how far ahead her volley falls. */
  units: Record<Hero | Troop, UnitFigures>;
  structures: Record<StructureKind, { health: number; rows: number; columns: number; weapon?: Weapon }>;
  axeRange: number;
  volleySplash: number;
  specialCooldown: number;
  eagleArrow: { ahead: number; splash: number; flight: number; damage: number } | null;
  /** Rage passes over a unit whose doubled damage would be above this. */
  rageLimit: number;
  healPercent: number;
}

const points = v.pipe(
  v.number(),
  v.check(
    (value) => Number.isInteger(value * 2) && value > 0 && value <= 10_000,
    'must be from ½ to 10,000, in halves',
  ),
);
const cells = wholeNumber(0, COLUMNS);
const ticks = wholeNumber(0, 12_000);

export const spotSchema: Schema<Spot> = v.strictTuple([wholeNumber(0, ROWS - 1), wholeNumber(0, COLUMNS - 1)]);

const weaponSchema = v.object({
  damage: points,
  range: cells,
  blindSpot: cells,
  reload: wholeNumber(1, 1000),
  flight: wholeNumber(0, 100),
  splash: v.nullable(cells),
  hitsAir: v.boolean(),
});

export const unitSchema: Schema<UnitFigures> = v.object({
  health: points,
  damage: points,
  speed: wholeNumber(1, BEAT / 2),
  range: wholeNumber(1, COLUMNS),
});

const structureSchema = v.object({
  health: points,
  rows: wholeNumber(1, 9),
  columns: wholeNumber(1, 9),
  weapon: v.optional(weaponSchema),
});

/** An object with a value for each kind. Unless it must be complete, any of them may be left out. */
function byKind<Value>(
  kinds: readonly string[],
  value: Schema<Value>,
  isComplete: boolean,
): Schema<Record<string, Value>> {
  return v.object(v.entriesFromList(kinds, isComplete ? value : v.exactOptional(value)));
}

function tableSchema(isComplete: boolean): Schema<Figures> {
  return v.object({
    timeLimit: ticks,
    gates: list(spotSchema, 3, 3),
    heroStart: spotSchema,
    army: byKind(TROOPS, wholeNumber(0, 50), false),
    units: byKind([...HEROES, ...TROOPS], unitSchema, isComplete),
    structures: byKind(STRUCTURE_KINDS, structureSchema, isComplete),
    axeRange: cells,
    volleySplash: cells,
    specialCooldown: ticks,
    eagleArrow: v.nullable(v.object({ ahead: cells, splash: cells, flight: wholeNumber(1, 100), damage: points })),
    rageLimit: points,
    healPercent: wholeNumber(100, 1000),
  });
}

/** For a stored table, which may be older than some of the kinds. */
export const figuresSchema: Schema<Figures> = tableSchema(false);
const completeFiguresSchema = tableSchema(true);

/** The built-in table, which has figures for every kind. */
export function figuresOf(rules: Rules): Figures {
  return orThrow(read(completeFiguresSchema, { ...data.classic, ...data[rules] }, 'The Raid figures'));
}

/** The kinds of troop that a table's army lists, even with a count of 0. */
export function troopsOf({ army }: Figures): Troop[] {
  return TROOPS.filter((troop) => troop in army);
}

/** A building is any structure but a wall. A trap is neither: it lies in the ground. */
export function isBuilding(kind: StructureKind): boolean {
  return kind !== 'wall' && kind !== 'trap';
}

export function isOnMap(row: number, column: number): boolean {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

export function isOnBorder(row: number, column: number): boolean {
  return row === 0 || column === 0 || row === ROWS - 1 || column === COLUMNS - 1;
}
