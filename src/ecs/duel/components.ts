import { shared } from '../components.ts';

export const COMPONENTS = {
  ...shared('Dice', 'Owner', 'Member', 'Health', 'Attack', 'Type', 'StatusEffect', 'StatusStrength'),
  /** A team: the monster that is fighting, and whether its place must be filled. `guard` counts down from a guard. */
  Side: ['active', 'replacing', 'guard'],
  /** On the match entity: the move that a patterned monster has shown. */
  Intent: ['monster', 'action'],
  /** These are fields and not tags, so that restoring `state` restores them too. `spentTraits` has a bit for each. */
  Fighter: ['knockedOut', 'lostLastTurn', 'spentTraits', 'patternStep'],
  Defence: ['power', 'shield'],
  /** The uses left of each ability. */
  Uses: [0, 1, 2, 3],
} as const;
