import { shared } from '../components.ts';

export const COMPONENTS = {
  ...shared('Owner', 'Member', 'Health', 'Attack', 'Type'),
  /** A team: the place of its first living monster. */
  Queue: ['front'],
} as const;
