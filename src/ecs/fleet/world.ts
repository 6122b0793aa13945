import { hasComponent, Or } from 'bitecs';
import { type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { FACINGS, type Facing } from '../systems/movement.ts';
import { indexByCell } from '../systems/occupancy.ts';
import { defineQuery, spawnInOrder } from '../systems/spawn-order.ts';
import { createGameWorld, type Entity, type GameWorld, setComponents } from '../world.ts';
import type { Cell } from './cells.ts';
import { COMPONENTS } from './components.ts';
import { type FleetSetup, shipsOf } from './setup.ts';
import { positionAt, type Shape, type ShipPosition, shipNames } from './shapes.ts';

export const SHOT_RESULTS = ['miss', 'hit', 'sunk'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** What a board's owner says is at a cell. A wreck is given by its place in the fleet, and where it lay. */
export interface Answer {
  result: ShotResult;
  wreck?: { ship: number; at: string; facing: Facing };
}

/** One side's fleet as the setup gives it, and the indexes of the entities on its board. */
export interface Sea {
  /** By place in the fleet, as are the names. */
  shapes: Shape[];
  names: string[];
  shipsByCell: Int32Array;
  /** The shot, water, sighting or note on each cell. No cell has two. */
  marksByCell: Int32Array;
  /** Where the fleet is on another device: its owner's answers to the move in hand. Only its wrecks are then placed. */
  answers?: Map<Cell, Answer>;
}

export interface FleetWorld extends GameWorld<typeof COMPONENTS> {
  setup: FleetSetup;
  seas: Pair<Sea>;
}

/** A query for one seat's entities that have a component, oldest first. */
export function defineSeatQuery(name: keyof typeof COMPONENTS): (world: FleetWorld, seat: Seat) => Entity[] {
  const owned = defineQuery<FleetWorld>((components) => [components.Owner, components[name]]);
  return (world, seat) => owned(world).filter((entity) => world.components.Owner.seat[entity] === seat);
}

const boardsOf = defineSeatQuery('Board');
/** In the fleet's order, sunk or not. */
export const fleetOf: (world: FleetWorld, seat: Seat) => Entity[] = defineSeatQuery('Ship');

export function boardOf(world: FleetWorld, seat: Seat): Entity {
  return boardsOf(world, seat)[0];
}

export function isReady(world: FleetWorld, seat: Seat): boolean {
  return world.components.Board.ready[boardOf(world, seat)] === 1;
}

export function afloatOf(world: FleetWorld, seat: Seat): number {
  return fleetOf(world, seat).filter((ship) => isAlive(world, ship)).length;
}

/** The ship at a cell of the seat's board, or `NOBODY`. */
export function shipAt(world: FleetWorld, seat: Seat, cell: Cell): Entity {
  return world.seas[seat].shipsByCell[cell];
}

export function seaOf(world: FleetWorld, ship: Entity): Sea {
  return world.seas[world.components.Owner.seat[ship]];
}

export function cellOf({ components: { Position }, setup }: FleetWorld, entity: Entity): Cell {
  return Position.row[entity] * setup.size + Position.column[entity];
}

/** The values of a `Position` on a cell. */
export function rowAndColumn({ setup: { size } }: FleetWorld, cell: Cell): { row: number; column: number } {
  return { row: Math.floor(cell / size), column: cell % size };
}

function lastPositionOf(world: FleetWorld, ship: Entity): ShipPosition | null {
  const { index, facing } = world.components.Ship;
  return positionAt(
    seaOf(world, ship).shapes[index[ship]],
    cellOf(world, ship),
    FACINGS[facing[ship]],
    world.setup.size,
  );
}

/** Null until the ship is placed. */
export function positionOf(world: FleetWorld, ship: Entity): ShipPosition | null {
  return hasComponent(world, ship, world.components.Position) ? lastPositionOf(world, ship) : null;
}

function indexSea(world: FleetWorld, seat: Seat): void {
  const { Note, Owner, Ship, Shot, Sighting, Water } = world.components;
  const { shipsByCell, marksByCell } = world.seas[seat];
  const isHere = (entity: Entity): boolean => Owner.seat[entity] === seat;
  indexByCell(world, shipsByCell, [Ship], (ship) => (isHere(ship) ? (lastPositionOf(world, ship)?.cells ?? []) : []));
  indexByCell(world, marksByCell, [Or(Shot, Water, Sighting, Note)], (mark) =>
    isHere(mark) ? [cellOf(world, mark)] : [],
  );
}

export function createFleetWorld(setup: FleetSetup): FleetWorld {
  const cells = setup.size * setup.size;
  const seas = perSeat(
    (seat): Sea => ({
      shapes: shipsOf(setup, seat),
      names: shipNames(shipsOf(setup, seat)),
      shipsByCell: new Int32Array(cells),
      marksByCell: new Int32Array(cells),
    }),
  );
  // Each side has a board, its ships, and at most one mark a cell. A Hunt adds its clues and perks.
  const extras = setup.hunt ? setup.hunt.clues + setup.hunt.perks.length : 0;
  const capacity = seas.reduce((total, { shapes }) => total + 1 + shapes.length + cells, extras);
  const world: FleetWorld = createGameWorld(COMPONENTS, capacity, { setup, seas });
  setComponents(world, world.matchEntity, { SpawnCount: {} });
  for (const seat of SEATS) {
    indexSea(world, seat);
    spawnInOrder(world, { Owner: { seat }, Board: {} });
    for (const [index, { length }] of seas[seat].shapes.entries())
      spawnInOrder(world, { Owner: { seat }, Ship: { index }, Health: { current: length, max: length } });
  }
  return world;
}
