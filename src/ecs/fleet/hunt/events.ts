import type { HuntPerk } from './setup.ts';

/** A perk acted. `perk` is its place in the setup, and `amount` what it did this time. */
export interface PerkEvent {
  kind: 'perk';
  seat: 0;
  perk: number;
  name: string;
  effect: HuntPerk['kind'];
  amount: number;
}

/** An enemy ship fired. `damage` is 0 if it was blocked. */
export interface BroadsideEvent {
  kind: 'broadside';
  seat: 1;
  ship: number;
  damage: number;
  /** The player's ships that it sank. */
  sunk: number[];
  /** By the player's ship: the points that are left after it. */
  hulls: number[];
}
