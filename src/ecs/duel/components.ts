import { shared } from '../components.ts';

export const COMPONENTS = {
  ...shared('Dice', 'Owner', 'Member', 'Health', 'Attack', 'Type', 'StatusEffect', 'StatusStrength'),
  /** A team: the monster that is fighting, and whether its place must be filled. */
  Side: ['active', 'replacing'],
  /** These are fields and not tags, so that restoring `state` restores them too. */
  Fighter: ['knockedOut', 'lostLastTurn'],
  Defence: ['power', 'shield'],
  /** The uses left of each ability. */
  Uses: [0, 1, 2, 3],
} as const;
