import { shared } from '../components.ts';

/** What `Orders.heading` holds while the hero stands still. */
export const STILL = -1;
/** What `Errand.cell` holds while the hero has nowhere to go. */
export const NOWHERE = -1;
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
  Weapon: ['range', 'blindSpot', 'reload', 'flight', 'splash', 'hitsAir', 'sparesGround'],
  /** It goes off `fuse` ticks after it is destroyed, with the damage of its `Attack`. */
  Explosive: ['reach', 'fuse'],
  /** The ticks until the next blow or shot. */
  Reload: ['ticks'],
  /** A missile in flight, at the position where it will land. */
  Shell: ['source', 'reach', 'ticks'],

  /** Any raider. `kind` is a place in `UNIT_KINDS`. */
  Unit: ['kind'],
  Hero: [],
  /** The held move, the blow that is ordered, and the ticks until the next special. */
  Orders: ['heading', 'blow', 'cooldown'],
  /** The hero fights back unless steered by hand. He is bound for `cell`, or for none, and `target` is what stood on it. */
  Errand: ['cell', 'target'],
  /** A unit that chooses its own target. */
  Troop: ['target', 'range'],
  Flying: [],
  /** A troop that goes for defences first. */
  Besieger: [],
  /** A troop that goes for what is walled off, and whose first blow is a blast that is the end of it. */
  Bomb: ['reach'],
  /** A unit that follows walkers and gives them health, by its `Attack`. */
  Healer: ['range', 'reach'],
  /** An aimed spell on the ground. `spell` is a place in `SPELLS`. */
  Zone: ['spell', 'ticks'],
  /** `place` is where it is listed in the setup. */
  Monster: ['place'],
  /** How many of one kind of troop or spell are left. */
  Reserve: ['kind', 'count'],
} as const;
