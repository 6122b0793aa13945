import { type Pair, perSeat, type Seat } from '../seat.ts';
import { FACINGS } from '../systems/movement.ts';
import { createGameWorld, type Entity, NOBODY, spawn, type World } from '../world.ts';
import type { Cell } from './cells.ts';
import { type FleetSetup, shipsOf } from './setup.ts';
import { positionAt, type Shape, type ShipPosition, shipNames } from './shapes.ts';

const COMPONENTS = ['Board', 'Owner', 'Ship', 'Position', 'Health'] as const;

export type ShotResult = 'miss' | 'hit' | 'sunk';

/** One side's sea. It indexes the ships by cell, so that nothing ever scans the board. */
export interface Sea {
  board: Entity;
  ships: Entity[];
  /** By place in the fleet, as are the names. */
  shapes: Shape[];
  names: string[];
  /** By cell. */
  occupants: Int32Array;
  /** The shots that fell here, in order. */
  shots: Map<Cell, ShotResult>;
  /** Cells that were never fired at, but were scanned or lie beside a wreck where ships may not touch. */
  water: Set<Cell>;
  /** Cells in which a scan found a ship, and that have not been fired at since. */
  sighted: Set<Cell>;
}

export interface FleetWorld extends World<(typeof COMPONENTS)[number]> {
  setup: FleetSetup;
  seas: Pair<Sea>;
}

export function createFleetWorld(setup: FleetSetup): FleetWorld {
  const seas = perSeat(
    (seat): Sea => ({
      board: NOBODY,
      ships: [],
      shapes: shipsOf(setup, seat),
      names: shipNames(shipsOf(setup, seat)),
      occupants: new Int32Array(setup.size * setup.size),
      shots: new Map(),
      water: new Set(),
      sighted: new Set(),
    }),
  );
  const world: FleetWorld = createGameWorld(COMPONENTS, 2 + seas[0].shapes.length + seas[1].shapes.length, {
    setup,
    seas,
  });
  for (const [seat, sea] of seas.entries()) {
    sea.board = spawn(world, { Board: { afloat: sea.shapes.length } });
    sea.ships = sea.shapes.map(({ length }, index) =>
      spawn(world, { Owner: { seat }, Ship: { index }, Position: {}, Health: { current: length, max: length } }),
    );
  }
  return world;
}

export function isReady(world: FleetWorld, seat: Seat): boolean {
  return world.components.Board.ready[world.seas[seat].board] === 1;
}

export function afloatOf(world: FleetWorld, seat: Seat): number {
  return world.components.Board.afloat[world.seas[seat].board];
}

export function seaOf(world: FleetWorld, ship: Entity): Sea {
  return world.seas[world.components.Owner.seat[ship]];
}

/** Null until the ship is placed. */
export function positionOf(world: FleetWorld, ship: Entity): ShipPosition | null {
  const { Ship, Position } = world.components;
  const { size } = world.setup;
  if (Ship.placed[ship] === 0) return null;
  const at = Position.row[ship] * size + Position.column[ship];
  return positionAt(seaOf(world, ship).shapes[Ship.index[ship]], at, FACINGS[Ship.facing[ship]], size);
}
