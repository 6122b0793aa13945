/**
 * Each component is a list of integer fields. A world gets its own column for every field of the components that
 * its game names (see world.ts), indexed by entity id.
 */

export const STATUSES = [
  'burn',
  'poison',
  'paralysis',
  'attack',
  'defence',
  'trap',
  'thorns',
  'regrowth',
  'fuse',
] as const;
export type Status = (typeof STATUSES)[number];

export const FIELDS = {
  /** On the referee, the one entity that stands for the match itself. */
  Turn: ['seat', 'count', 'verdict', 'resigned'],
  Dice: ['state'],

  Health: ['current', 'max'],
  Attack: ['power'],
  Defence: ['power', 'shield'],
  /** An index into the world's type chart, or `UNTYPED`. */
  Type: ['index'],
  Owner: ['seat'],
  Position: ['row', 'column'],
  /** The turns left on each status. */
  StatusEffect: STATUSES,
  /** How strong each status is while it lasts, in percent. */
  StatusStrength: STATUSES,

  /** One side of a Fleet match. */
  Board: ['ready', 'afloat'],
  /** `index` is its place in the fleet, and `facing` in `FACINGS`. */
  Ship: ['index', 'placed', 'facing'],

  /** An Arena team: the place of its first living monster. */
  Queue: ['front'],

  /** A Duel team: the monster that is fighting, and whether its place must be filled. */
  Side: ['active', 'replacing'],
  Fighter: ['knockedOut', 'lostLastTurn'],
  /** The uses left of each ability. */
  Uses: [0, 1, 2, 3],
} as const;

export type ComponentName = keyof typeof FIELDS;

export type Components<Name extends ComponentName> = {
  [Each in Name]: Record<(typeof FIELDS)[Each][number], Int32Array>;
};
