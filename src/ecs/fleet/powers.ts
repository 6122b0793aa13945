import type { Played } from '../game.ts';
import { refuse } from '../result.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { declareWinner } from '../systems/turn-order.ts';
import { NOBODY } from '../world.ts';
import { type Cell, cellName, isOnBoard, readCell } from './cells.ts';
import { type FleetEvent, shoot } from './firing.ts';
import type { Shape } from './shapes.ts';
import { afloatOf, type FleetWorld, type Sea } from './world.ts';

/** The cells of the board that a pattern covers, laid over `centre`. */
export function cellsUnder(pattern: Shape, centre: Cell, size: number): Cell[] {
  const [row, column] = [Math.floor(centre / size), centre % size];
  return pattern
    .filter(([down, across]) => isOnBoard(row + down, column + across, size))
    .map(([down, across]) => centre + down * size + across);
}

export function isSpent(world: FleetWorld, seat: Seat, power: number): boolean {
  return ((world.components.Board.spentPowers[world.seas[seat].board] >> power) & 1) === 1;
}

function scan(sea: Sea, cells: Cell[], size: number): { sighted: string[]; water: string[] } {
  const found = { sighted: [] as string[], water: [] as string[] };
  for (const cell of cells) {
    const finding = sea.occupants[cell] === NOBODY ? 'water' : 'sighted';
    sea[finding].add(cell);
    found[finding].push(cellName(cell, size));
  }
  return found;
}

/** A power is used once in a match, and does not end the turn. */
export function usePower(world: FleetWorld, seat: Seat, index: number, at: string | undefined): Played<FleetEvent> {
  const { size, powers } = world.setup;
  const { Board } = world.components;
  const sea = world.seas[otherSeat(seat)];
  const power = powers?.[seat].at(index);
  if (!power) return refuse(`You have no power ${index}.`);
  if (isSpent(world, seat, index)) return refuse(`${power.name} has been used already.`);
  const used = { kind: 'power', seat, power: index, name: power.name } as const;
  const spend = (): void => {
    Board.spentPowers[world.seas[seat].board] |= 1 << index;
  };
  if (power.effect === 'snare') {
    spend();
    Board.lostTurns[sea.board] += power.turns;
    return { ok: true, events: [{ ...used, turns: power.turns }] };
  }

  const centre = readCell(at ?? '', size);
  if (!centre.ok) return centre;
  const cells = cellsUnder(power.pattern, centre.value, size).filter(
    (cell) => !sea.shots.has(cell) && !sea.water.has(cell),
  );
  if (cells.length === 0) return refuse(`${power.name} would find nothing new there. Choose another cell.`);
  spend();
  if (power.effect === 'scan') return { ok: true, events: [{ ...used, found: scan(sea, cells, size) }] };
  const shots = cells.map((cell) => shoot(world, seat, cell));
  if (afloatOf(world, otherSeat(seat)) === 0) declareWinner(world, seat);
  return { ok: true, events: [used, ...shots] };
}
