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

  /** How many cells an entity covers, down and to the right of its position. */
  Footprint: ['rows', 'columns'],
  /** `speed` builds up `stride`, which a step spends. */
  Motion: ['speed', 'stride', 'facing'],
  Reload: ['ticks'],
  /** Any structure of a village. */
  Building: ['kind'],
  Unit: ['kind', 'target', 'range'],
  /** The hero's held move, the blow that is ordered, and the ticks until the next special. */
  Orders: ['heading', 'blow', 'cooldown'],
  /** How many of one kind of troop or spell are left. */
  Reserve: ['kind', 'count'],
  /** A missile in flight, at the position where it will land. */
  Shell: ['source', 'reach', 'ticks'],

  /** One side of a Fleet match. `spentPowers` has a bit for each. */
  Board: ['ready', 'afloat', 'spentPowers', 'lostTurns'],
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
