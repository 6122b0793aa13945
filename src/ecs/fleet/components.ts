import { shared } from '../components.ts';

/**
 * A ship has a `Position` once it is placed. The `Owner` of a shot, water or a sighting is the seat whose
 * board it is on.
 */
export const COMPONENTS = {
  ...shared('SpawnCount', 'SpawnOrder', 'Owner', 'Position', 'Health'),
  /** One side of the match. `spentPowers` has a bit for each, and `walls` counts the broadsides that it will stop. */
  Board: ['ready', 'spentPowers', 'lostTurns', 'walls'],
  /** `index` is its place in the fleet, and `facing` its place in `FACINGS`. */
  Ship: ['index', 'facing'],
  /** A cell that was fired at. `result` is a place in `SHOT_RESULTS`. */
  Shot: ['result'],
  /** A cell that was never fired at, but was scanned or lies beside a wreck where ships may not touch. */
  Water: [],
  /** A cell in which a scan found a ship, and that has not been fired at since. */
  Sighting: [],

  // The rest are only in a Hunt.
  /** A cell that the player believes to be water. */
  Note: [],
  /** On an enemy ship. `countdown` starts again from `reload`, and `broadsides` counts how often it has fired. */
  Gun: ['countdown', 'reload', 'damage', 'broadsides'],
  /** `line` is a place in `LINES`. */
  Clue: ['line', 'index', 'count'],
  /** `index` is its place in the setup. */
  Perk: ['index', 'uses'],
} as const;
