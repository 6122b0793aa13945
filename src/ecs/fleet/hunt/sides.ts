import { isAlive } from '../../systems/damage.ts';
import type { Entity } from '../../world.ts';
import { type FleetWorld, fleetOf } from '../world.ts';

/** The seats in a Hunt. */
export const HUNTER = 0;
export const ENEMY = 1;

export function enemiesAfloat(world: FleetWorld): Entity[] {
  return fleetOf(world, ENEMY).filter((ship) => isAlive(world, ship));
}

/** By the player's ship: the points that it has left. */
export function hullPoints(world: FleetWorld): number[] {
  return fleetOf(world, HUNTER).map((ship) => world.components.Health.current[ship]);
}

/** The player's ships that are afloat, last first, which is the order of both damage and mending. */
export function hullsAfloat(world: FleetWorld): Entity[] {
  return fleetOf(world, HUNTER)
    .filter((ship) => isAlive(world, ship))
    .reverse();
}
