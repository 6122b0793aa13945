import { shared } from '../components.ts';

/** What `Orders.heading` holds while the hero stands still. */
export const STILL = -1;
/** What `Weapon.splash` holds for a weapon that hits its target alone. */
export const NO_SPLASH = -1;

/** Health and damage are counted in half-points. What has fallen or been destroyed stays, with a health of 0. */
export const COMPONENTS = {
  ...shared('SpawnCount', 'SpawnOrder', 'Position', 'Footprint', 'Motion'),
  ...shared('Health', 'Attack', 'Type', 'StatusEffect', 'StatusStrength'),

  /** Any part of the village. `kind` is a place in `STRUCTURE_KINDS`. */
  Structure: ['kind'],
  /** A structure that counts toward the stars. */
  Building: [],
  /** A structure that walkers must go round or break. It loses this tag when it is destroyed. */
  Obstacle: [],
  Trap: [],
  /** A structure's weapon, as its figures give it. Its damage is the structure's `Attack`. */
  Weapon: ['range', 'blindSpot', 'reload', 'flight', 'splash', 'hitsAir'],
  /** The ticks until the next blow or shot. */
  Reload: ['ticks'],
  /** A missile in flight, at the position where it will land. */
  Shell: ['source', 'reach', 'ticks'],

  /** Any raider. `kind` is a place in `UNIT_KINDS`. */
  Unit: ['kind'],
  Hero: [],
  /** The held move, the blow that is ordered, and the ticks until the next special. */
  Orders: ['heading', 'blow', 'cooldown'],
  /** A unit that chooses its own target. */
  Troop: ['target', 'range'],
  Flying: [],
  /** `place` is where it is listed in the setup. */
  Monster: ['place'],
  /** How many of one kind of troop or spell are left. */
  Reserve: ['kind', 'count'],
} as const;
