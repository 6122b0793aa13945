import { type Pair, perSeat, type Seat } from '../seat.ts';
import { FACINGS } from '../systems/movement.ts';
import { createGameWorld, type Entity, NOBODY, spawn, type World } from '../world.ts';
import type { Cell } from './cells.ts';
import type { FleetSetup } from './setup.ts';
import { type Berth, berthAt, shipNames } from './shapes.ts';

const COMPONENTS = ['Board', 'Ship', 'Position', 'Health'] as const;

export type ShotResult = 'miss' | 'hit' | 'sunk';

/** One side's sea. It indexes the ships by cell, so that nothing ever scans the board. */
export interface Sea {
  board: Entity;
  ships: Entity[];
  /** By cell. */
  occupants: Int32Array;
  /** The shots that fell here, in order. */
  shots: Map<Cell, ShotResult>;
  /** Cells that were never fired at, but lie beside a wreck where ships may not touch. */
  water: Set<Cell>;
}

export interface FleetWorld extends World<(typeof COMPONENTS)[number]> {
  setup: FleetSetup;
  names: string[];
  seas: Pair<Sea>;
}

export function createFleetWorld(setup: FleetSetup): FleetWorld {
  const { size, ships } = setup;
  const emptySea = (): Sea => ({
    board: NOBODY,
    ships: [],
    occupants: new Int32Array(size * size),
    shots: new Map(),
    water: new Set(),
  });
  const world: FleetWorld = createGameWorld(COMPONENTS, 2 * (1 + ships.length), {
    setup,
    names: shipNames(ships),
    seas: perSeat(emptySea),
  });
  for (const sea of world.seas) {
    sea.board = spawn(world, { Board: { afloat: ships.length } });
    sea.ships = ships.map(({ length }, index) =>
      spawn(world, { Ship: { index }, Position: {}, Health: { current: length, max: length } }),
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

/** Null until the ship is placed. */
export function berthOf({ components: { Ship, Position }, setup }: FleetWorld, ship: Entity): Berth | null {
  if (Ship.placed[ship] === 0) return null;
  const at = Position.row[ship] * setup.size + Position.column[ship];
  return berthAt(setup.ships[Ship.index[ship]], at, FACINGS[Ship.facing[ship]], setup.size);
}
