import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import { orThrow } from '../result.ts';
import { list, read, type Schema, wholeNumber } from '../schema.ts';
import { COLUMNS, type Outline, outlineSchema, type Spot, spotSchema } from './grid.ts';
import { type AIMS, HEROES, type LANDS, type SPELLS, STRUCTURE_KINDS, TROOPS } from './kinds.ts';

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
export type Land = (typeof LANDS)[number];
export type Aim = (typeof AIMS)[number];
/** Counts by troop. A troop that is left out counts 0. */
export type Army = Partial<Record<Troop, number>>;
export type Rules = 'classic' | 'siege';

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
  sparesGround?: boolean;
}

export interface StructureFigures {
  health: number;
  rows: number;
  columns: number;
  weapon?: Weapon;
  /** `fuse` ticks after it is destroyed, it hits every structure and walker within `reach`. */
  explosion?: { damage: number; reach: number; fuse: number };
}

/** A healer's `damage` is the health that it gives. */
export interface UnitFigures {
  health: number;
  damage: number;
  speed: number;
  range: number;
  /** How far around its target a sapper's blast, or a healer's help, goes. */
  splash?: number;
}

/** A spell lies for `ticks` on the ground within `reach` of where it was cast. */
export interface AimedSpells {
  reach: number;
  ticks: number;
  /** How long a unit rages on after it has left the spell. */
  rageLingers: number;
  /** The health that Heal gives each beat. */
  healing: number;
}

/**
 * One rule table. Health and damage are in points, to the half. A setup's table may lack any kind that its match does
 * not have, so look up only the kinds that are in the match.
 */
export interface Figures {
  timeLimit: number;
  gates: Spot[];
  heroStart: Spot;
  outline?: Outline;
  army: Army;
  /** The Queen's range is how far ahead her volley falls. */
  units: Record<Hero | Troop, UnitFigures>;
  structures: Record<StructureKind, StructureFigures>;
  axeRange: number;
  /** Without this, the axe does the King's usual damage. */
  axeDamage?: number;
  volleySplash: number;
  specialCooldown: number;
  eagleArrow: { ahead: number; splash: number; flight: number; damage: number } | null;
  /** Rage passes over a unit whose doubled damage would be above this. */
  rageLimit: number;
  healPercent: number;
  /** Without this, a spell acts at once on every unit. */
  aimedSpells?: AimedSpells;
  /** The hero fights back from the start, and not only once he has been sent somewhere. */
  isHeroAlert?: boolean;
  /** The most steps that a troop takes to avoid a whole wall. Without this, it reckons on breaking the wall alone. */
  wallDetour?: number;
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

const weaponSchema = v.object({
  damage: points,
  range: cells,
  blindSpot: cells,
  reload: wholeNumber(1, 1000),
  flight: wholeNumber(0, 100),
  splash: v.nullable(cells),
  hitsAir: v.boolean(),
  sparesGround: v.optional(v.boolean()),
});

export const unitSchema: Schema<UnitFigures> = v.object({
  health: points,
  damage: points,
  speed: wholeNumber(1, BEAT / 2),
  range: wholeNumber(1, COLUMNS),
  splash: v.optional(wholeNumber(0, 9)),
});

const structureSchema = v.object({
  health: points,
  rows: wholeNumber(1, 9),
  columns: wholeNumber(1, 9),
  weapon: v.optional(weaponSchema),
  explosion: v.optional(v.object({ damage: points, reach: wholeNumber(0, 9), fuse: wholeNumber(1, 100) })),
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
    outline: v.optional(outlineSchema),
    army: byKind(TROOPS, wholeNumber(0, 50), false),
    units: byKind([...HEROES, ...TROOPS], unitSchema, isComplete),
    structures: byKind(STRUCTURE_KINDS, structureSchema, isComplete),
    axeRange: cells,
    axeDamage: v.optional(points),
    volleySplash: cells,
    specialCooldown: ticks,
    eagleArrow: v.nullable(v.object({ ahead: cells, splash: cells, flight: wholeNumber(1, 100), damage: points })),
    rageLimit: points,
    healPercent: wholeNumber(100, 1000),
    aimedSpells: v.optional(
      v.object({ reach: cells, ticks: wholeNumber(1, 12_000), rageLingers: wholeNumber(1, 12_000), healing: points }),
    ),
    isHeroAlert: v.optional(v.boolean()),
    wallDetour: v.optional(wholeNumber(1, 1000)),
  });
}

/** For a stored table, which may be older than some of the kinds. */
export const figuresSchema: Schema<Figures> = tableSchema(false);

export function figuresOf(rules: Rules): Figures {
  return orThrow(read(figuresSchema, { ...data.classic, ...data[rules] }, 'The Raid figures'));
}

/** The Siege table of Conquest and of villages built since. It alone has figures for every kind. */
export function conquestFigures(): Figures {
  const { classic, siege, conquest } = data;
  const units = { ...classic.units, ...conquest.units };
  const structures = { ...classic.structures, ...conquest.structures };
  return orThrow(read(tableSchema(true), { ...classic, ...siege, ...conquest, units, structures }, 'The Raid figures'));
}

/** The kinds of troop that a table's army lists, even with a count of 0. */
export function troopsOf({ army }: Figures): Troop[] {
  return TROOPS.filter((troop) => troop in army);
}

/** A building is any structure but a wall. Traps and pools are neither: they lie in the ground. */
export function isBuilding(kind: StructureKind): boolean {
  return kind !== 'wall' && kind !== 'trap' && kind !== 'pool';
}
