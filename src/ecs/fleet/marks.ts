// A mark is an entity for what is known of one cell: a shot, water, a sighting or a note. Each `seat` here owns the board.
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
export const notesOn: MarkQuery = defineSeatQuery('Note');

export function resultOf(world: FleetWorld, shot: Entity): ShotResult {
  return SHOT_RESULTS[world.components.Shot.result[shot]];
}

export function hasMark(world: FleetWorld, seat: Seat, cell: Cell, kind: 'Shot' | 'Water' | 'Note'): boolean {
  return hasComponent(world, world.seas[seat].marksByCell[cell], world.components[kind]);
}

/** Whether anything is known of a cell. A note is only a belief. */
export function isMarked(world: FleetWorld, seat: Seat, cell: Cell): boolean {
  return world.seas[seat].marksByCell[cell] !== NOBODY && !hasMark(world, seat, cell, 'Note');
}

function removeMark(world: FleetWorld, seat: Seat, cell: Cell): void {
  const earlier = world.seas[seat].marksByCell[cell];
  if (earlier !== NOBODY) removeEntity(world, earlier);
}

function spawnMark(world: FleetWorld, seat: Seat, cell: Cell, values: Values<FleetWorld>): void {
  removeMark(world, seat, cell);
  spawnInOrder(world, { Owner: { seat }, Position: rowAndColumn(world, cell), ...values });
}

/** Marks a cell of which nothing is known yet. */
export function markFinding(world: FleetWorld, seat: Seat, cell: Cell, kind: 'Water' | 'Sighting'): void {
  if (!isMarked(world, seat, cell)) spawnMark(world, seat, cell, { [kind]: {} });
}

/** A shot replaces a sighting, or water that an earlier shot of the same salvo uncovered. */
export function markShot(world: FleetWorld, seat: Seat, cell: Cell, result: ShotResult): void {
  spawnMark(world, seat, cell, { Shot: { result: SHOT_RESULTS.indexOf(result) } });
}

/** Puts a note on a cell of which nothing is known, or takes it off. */
export function markNote(world: FleetWorld, seat: Seat, cell: Cell, isWater: boolean): void {
  if (isWater) spawnMark(world, seat, cell, { Note: {} });
  else removeMark(world, seat, cell);
}
