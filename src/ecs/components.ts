/**
 * The components that the shared systems work on. Each game declares its own beside them, in its folder.
 * A component is a list of integer fields, and one with no fields is a tag.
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

const SHARED = {
  /** On the match entity. */
  Turn: ['seat', 'count', 'verdict', 'resigned'],
  /** On the match entity. */
  Dice: ['state'],
  /** On the match entity: how many entities have been given a `SpawnOrder`. */
  SpawnCount: ['total'],
  /** How many entities came before this one. An entity's id cannot say, because ids are reused. */
  SpawnOrder: ['serial'],

  Owner: ['seat'],
  /** A monster's team, and its place in that team from 0. */
  Member: ['seat', 'place'],

  Health: ['current', 'max'],
  Attack: ['power'],
  /** An index into the world's type chart, or `UNTYPED`. */
  Type: ['index'],
  /** The turns left on each status. */
  StatusEffect: STATUSES,
  /** How strong each status is while it lasts, in percent. */
  StatusStrength: STATUSES,

  Position: ['row', 'column'],
  /** How many cells an entity covers, down and to the right of its position. */
  Footprint: ['rows', 'columns'],
  /** `speed` builds up `stride`, which a step spends. */
  Motion: ['speed', 'stride', 'facing'],
} as const;

export type SharedName = keyof typeof SHARED;
export type Shared<Name extends SharedName> = Pick<typeof SHARED, Name>;

/** Picks shared components for a game's list. */
export function shared<Name extends SharedName>(...names: Name[]): Shared<Name> {
  return Object.fromEntries(names.map((name) => [name, SHARED[name]])) as Shared<Name>;
}
