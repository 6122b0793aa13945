// A mark is an entity for what is known of one cell: a shot, water or a sighting. Each `seat` here owns the board.
import { hasComponent, removeEntity } from 'bitecs';
import type { Seat } from '../seat.ts';
import { spawnInOrder } from '../systems/spawn-order.ts';
import { type Entity, NOBODY, type Values } from '../world.ts';
import type { Cell } from './cells.ts';
import { defineSeatQuery, type FleetWorld, rowAndColumn, SHOT_RESULTS, type ShotResult } from './world.ts';

type MarkQuery = (world: FleetWorld, seat: Seat) => Entity[];

export const shotsOn: MarkQuery = defineSeatQuery('Shot');
export const waterOn: MarkQuery = defineSeatQuery('Water');
export const sightingsOn: MarkQuery = defineSeatQuery('Sighting');

export function resultOf(world: FleetWorld, shot: Entity): ShotResult {
  return SHOT_RESULTS[world.components.Shot.result[shot]];
}

export function hasMark(world: FleetWorld, seat: Seat, cell: Cell, kind: 'Shot' | 'Water'): boolean {
  return hasComponent(world, world.seas[seat].marksByCell[cell], world.components[kind]);
}

function spawnMark(world: FleetWorld, seat: Seat, cell: Cell, values: Values<FleetWorld>): void {
  spawnInOrder(world, { Owner: { seat }, Position: rowAndColumn(world, cell), ...values });
}

/** Marks a cell that has no mark yet. */
export function markFinding(world: FleetWorld, seat: Seat, cell: Cell, kind: 'Water' | 'Sighting'): void {
  if (world.seas[seat].marksByCell[cell] === NOBODY) spawnMark(world, seat, cell, { [kind]: {} });
}

/** A shot replaces a sighting, or water that an earlier shot of the same salvo uncovered. */
export function markShot(world: FleetWorld, seat: Seat, cell: Cell, result: ShotResult): void {
  const earlier = world.seas[seat].marksByCell[cell];
  if (earlier !== NOBODY) removeEntity(world, earlier);
  spawnMark(world, seat, cell, { Shot: { result: SHOT_RESULTS.indexOf(result) } });
}
