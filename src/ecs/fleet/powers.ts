import type { Played } from '../game.ts';
import { refuse } from '../result.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { cellsIn } from '../systems/area-attack.ts';
import { declareWinner } from '../systems/turn-order.ts';
import { type Cell, cellName, readCell } from './cells.ts';
import { type FleetEvent, shoot } from './firing.ts';
import { delayGuns } from './hunt/perks.ts';
import { seek } from './hunt/sure-hits.ts';
import { hasMark, markFinding } from './marks.ts';
import { holdsShip } from './probing.ts';
import type { Shape } from './shapes.ts';
import { afloatOf, boardOf, type FleetWorld } from './world.ts';

/** The cells of the board that a pattern covers, laid over `centre`. */
export function cellsUnder(pattern: Shape, centre: Cell, size: number): Cell[] {
  return cellsIn({ row: Math.floor(centre / size), column: centre % size, pattern }, { rows: size, columns: size });
}

export function isSpent(world: FleetWorld, seat: Seat, power: number): boolean {
  return ((world.components.Board.spentPowers[boardOf(world, seat)] >> power) & 1) === 1;
}

function scan(world: FleetWorld, foe: Seat, cells: Cell[]): { sighted: string[]; water: string[] } {
  const found = { sighted: [] as string[], water: [] as string[] };
  for (const cell of cells) {
    const isEmpty = !holdsShip(world, foe, cell);
    markFinding(world, foe, cell, isEmpty ? 'Water' : 'Sighting');
    found[isEmpty ? 'water' : 'sighted'].push(cellName(cell, world.setup.size));
  }
  return found;
}

/** A power is used once in a match, and does not end the turn. */
export function usePower(world: FleetWorld, seat: Seat, index: number, at: string | undefined): Played<FleetEvent> {
  const { size, powers, hunt } = world.setup;
  const { Board } = world.components;
  const foe = otherSeat(seat);
  const power = powers?.[seat].at(index);
  if (!power) return refuse(`You have no power ${index}.`);
  if (isSpent(world, seat, index)) return refuse(`${power.name} has been used already.`);
  const used = { kind: 'power', seat, power: index, name: power.name } as const;
  const spend = (): void => {
    Board.spentPowers[boardOf(world, seat)] |= 1 << index;
  };
  if (power.effect === 'snare') {
    spend();
    if (hunt) delayGuns(world, power.turns);
    else Board.lostTurns[boardOf(world, foe)] += power.turns;
    return { ok: true, events: [{ ...used, turns: power.turns }] };
  }
  if (power.effect === 'wall') {
    spend();
    Board.walls[boardOf(world, seat)] += power.blocks;
    return { ok: true, events: [{ ...used, blocks: power.blocks }] };
  }
  if (power.effect === 'seek') {
    spend();
    return { ok: true, events: [used, ...seek(world, power.shots)] };
  }

  const centre = readCell(at ?? '', size);
  if (!centre.ok) return centre;
  const cells = cellsUnder(power.pattern, centre.value, size).filter(
    (cell) => !hasMark(world, foe, cell, 'Shot') && !hasMark(world, foe, cell, 'Water'),
  );
  if (cells.length === 0) return refuse(`${power.name} would find nothing new there. Choose another cell.`);
  spend();
  if (power.effect === 'scan') return { ok: true, events: [{ ...used, found: scan(world, foe, cells) }] };
  const shots = cells.map((cell) => shoot(world, seat, cell));
  if (afloatOf(world, foe) === 0) declareWinner(world, seat);
  return { ok: true, events: [used, ...shots] };
}
