import type { Played } from '../game.ts';
import { accept, type Result, refuse } from '../result.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import type { Facing } from '../systems/movement.ts';
import { declareWinner, giveTurnTo, passTurn } from '../systems/turn-order.ts';
import { type Entity, NOBODY } from '../world.ts';
import { type Cell, cellName, cellsAround, readCell } from './cells.ts';
import type { BroadsideEvent, PerkEvent } from './hunt/events.ts';
import { hasMark, markFinding, markShot, shotsOn, waterOn } from './marks.ts';
import { strike } from './probing.ts';
import { afloatOf, boardOf, type FleetWorld, positionOf, type ShotResult } from './world.ts';

/** A placed ship as a player is shown it. `ship` is its place in the fleet. */
export interface ShipView {
  ship: number;
  at: string;
  facing: Facing;
  cells: string[];
  sunk: boolean;
}

interface ShotEvent {
  kind: 'shot';
  seat: Seat;
  at: string;
  result: ShotResult;
  wreck?: ShipView;
  /** In a Hunt, the place in its fleet of the ship that was hit. */
  ship?: number;
}

/** Placing makes no event: even how often a ship was moved stays secret. */
export type FleetEvent =
  | { kind: 'ready'; seat: Seat }
  | ShotEvent
  | PerkEvent
  | BroadsideEvent
  /** A snare gives `turns`, a wall `blocks`, and a scan what it `found`. A power's shots follow as events. */
  | {
      kind: 'power';
      seat: Seat;
      power: number;
      name: string;
      turns?: number;
      blocks?: number;
      found?: { sighted: string[]; water: string[] };
    };

export function viewShip(world: FleetWorld, ship: Entity): ShipView | null {
  const position = positionOf(world, ship);
  const { size } = world.setup;
  if (!position) return null;
  return {
    ship: world.components.Ship.index[ship],
    at: cellName(position.at, size),
    facing: position.facing,
    cells: position.cells.map((cell) => cellName(cell, size)),
    sunk: !isAlive(world, ship),
  };
}

/** How many shots the seat's turn has. */
export function volleySize(world: FleetWorld, seat: Seat): number {
  const { salvo, size } = world.setup;
  if (!salvo) return 1;
  const foe = otherSeat(seat);
  return Math.min(afloatOf(world, seat), size * size - shotsOn(world, foe).length - waterOn(world, foe).length);
}

export function checkVolley(world: FleetWorld, seat: Seat, typed: string[]): Result<Cell[]> {
  const foe = otherSeat(seat);
  const cells: Cell[] = [];
  for (const each of typed) {
    const cell = readCell(each, world.setup.size);
    if (!cell.ok) return cell;
    const name = cellName(cell.value, world.setup.size);
    if (hasMark(world, foe, cell.value, 'Shot'))
      return refuse(`You have already fired at ${name}. Choose another cell.`);
    if (hasMark(world, foe, cell.value, 'Water'))
      return refuse(`${name} is known to be only water. Choose another cell.`);
    if (cells.includes(cell.value)) return refuse(`${name} is in the salvo twice. Choose another cell.`);
    cells.push(cell.value);
  }
  const due = volleySize(world, seat);
  return cells.length === due
    ? accept(cells)
    : refuse(`Fire at ${due === 1 ? 'one cell' : `${due} cells`}, not ${cells.length}.`);
}

function markWaterAround(world: FleetWorld, seat: Seat, wreck: Entity): void {
  const cells = cellsAround(positionOf(world, wreck)?.cells ?? [], world.setup.size);
  for (const cell of cells) markFinding(world, seat, cell, 'Water');
}

export function shoot(world: FleetWorld, seat: Seat, cell: Cell): ShotEvent {
  const foe = otherSeat(seat);
  const { ship, result } = strike(world, foe, cell);
  markShot(world, foe, cell, result);
  const wreck = result === 'sunk' && viewShip(world, ship);
  if (wreck && !world.setup.touching) markWaterAround(world, foe, ship);
  const named = world.setup.hunt && ship !== NOBODY && { ship: world.components.Ship.index[ship] };
  return { kind: 'shot', seat, at: cellName(cell, world.setup.size), result, ...(wreck && { wreck }), ...named };
}

export function fire(world: FleetWorld, seat: Seat, typed: string[]): Played<FleetEvent> {
  const cells = checkVolley(world, seat, typed);
  if (!cells.ok) return cells;
  const events = cells.value.map((cell) => shoot(world, seat, cell));
  const board = boardOf(world, otherSeat(seat));
  const { lostTurns } = world.components.Board;
  passTurn(world);
  if (world.setup.extraShot && events.some(({ result }) => result !== 'miss')) {
    giveTurnTo(world, seat);
  } else if (lostTurns[board] > 0) {
    lostTurns[board]--;
    giveTurnTo(world, seat);
  }
  if (afloatOf(world, otherSeat(seat)) === 0) declareWinner(world, seat);
  return { ok: true, events };
}
