import { removeComponent } from 'bitecs';
import { accept, type Refusal, type Result, refuse } from '../result.ts';
import type { Seat } from '../seat.ts';
import { FACINGS } from '../systems/movement.ts';
import { type Entity, NOBODY, setComponents } from '../world.ts';
import { type Cell, cellName, cellsAround, readCell } from './cells.ts';
import type { Placement } from './commands.ts';
import { positionAt, positionsOf, type ShipPosition } from './shapes.ts';
import { boardOf, type FleetWorld, fleetOf, positionOf, rowAndColumn, seaOf } from './world.ts';

/** Finds a cell of another ship that a position would overlap, or would touch where touching is not allowed. */
function clashOf(
  { setup }: FleetWorld,
  occupants: Int32Array,
  ship: Entity,
  { cells }: ShipPosition,
): { verb: string; cell: Cell } | null {
  const isTaken = (cell: Cell): boolean => occupants[cell] !== NOBODY && occupants[cell] !== ship;
  const overlap = cells.find(isTaken);
  if (overlap !== undefined) return { verb: 'overlap', cell: overlap };
  const touch = setup.touching ? undefined : cellsAround(cells, setup.size).find(isTaken);
  return touch === undefined ? null : { verb: 'touch', cell: touch };
}

function checkPosition(
  world: FleetWorld,
  occupants: Int32Array,
  ship: Entity,
  { at, facing }: Placement,
): Result<ShipPosition> {
  const { size } = world.setup;
  const { shapes, names } = seaOf(world, ship);
  const { index } = world.components.Ship;
  const cell = readCell(at, size);
  if (!cell.ok) return cell;
  const shape = shapes[index[ship]];
  const position = positionAt(shape, cell.value, facing, size);
  const clash = position && clashOf(world, occupants, ship, position);
  if (position && !clash) return accept(position);

  const fault = clash
    ? `${clash.verb} the ${names[index[occupants[clash.cell]]]} at ${cellName(clash.cell, size)}`
    : 'run off the board';
  const free = positionsOf(shape, size).find((other) => !clashOf(world, occupants, ship, other));
  const example = free
    ? `It would fit at ${cellName(free.at, size)} ${shape.length} ${free.facing}.`
    : 'Move another ship to make room.';
  return refuse(`The ${names[index[ship]]} would ${fault}. ${example}`);
}

/** Null takes the ship off the board. */
export function setPosition(world: FleetWorld, ship: Entity, position: ShipPosition | null): void {
  const { Ship, Position } = world.components;
  removeComponent(world, ship, Position);
  if (!position) return;
  Ship.facing[ship] = FACINGS.indexOf(position.facing);
  setComponents(world, ship, { Position: rowAndColumn(world, position.at) });
}

/** Places a ship, or moves one that is already placed. */
export function place(world: FleetWorld, seat: Seat, index: number, placement: Placement): Refusal | undefined {
  const ships = fleetOf(world, seat);
  if (index >= ships.length) return refuse(`There is no ship ${index}: they count from 0 to ${ships.length - 1}.`);
  const position = checkPosition(world, world.seas[seat].shipsByCell, ships[index], placement);
  if (!position.ok) return position;
  setPosition(world, ships[index], position.value);
  return undefined;
}

export function arrange(world: FleetWorld, seat: Seat, placements: (Placement | null)[]): Refusal | undefined {
  const ships = fleetOf(world, seat);
  if (placements.length !== ships.length)
    return refuse(`The fleet has ${ships.length} ships, not ${placements.length}.`);
  const trial = new Int32Array(world.setup.size * world.setup.size);
  const positions: (ShipPosition | null)[] = [];
  for (const [index, placement] of placements.entries()) {
    const position = placement ? checkPosition(world, trial, ships[index], placement) : accept(null);
    if (!position.ok) return position;
    for (const cell of position.value?.cells ?? []) trial[cell] = ships[index];
    positions.push(position.value);
  }
  for (const ship of ships) setPosition(world, ship, null);
  for (const [index, ship] of ships.entries()) setPosition(world, ship, positions[index]);
  return undefined;
}

export function declareReady(world: FleetWorld, seat: Seat): Refusal | undefined {
  const unplaced = fleetOf(world, seat).findIndex((ship) => !positionOf(world, ship));
  if (unplaced >= 0 && !world.seas[seat].answers)
    return refuse(`Place every ship first: the ${world.seas[seat].names[unplaced]} is still in dock.`);
  world.components.Board.ready[boardOf(world, seat)] = 1;
  return undefined;
}
