import { type Cell, cellNamed } from './cells.ts';
import type { ShipView } from './firing.ts';
import type { FleetView, Shot } from './view.ts';

/** `water` was never fired at, but is known to be empty. A `hit` is on a ship that is still afloat. */
export type Mark = 'open' | 'miss' | 'water' | 'hit' | 'sunk';

function marksOf(size: number, shots: Shot[], ships: (ShipView | null)[], water: string[]): Mark[] {
  const marks = new Array<Mark>(size * size).fill('open');
  const cell = (name: string): Cell => cellNamed(name, size);
  for (const name of water) marks[cell(name)] = 'water';
  for (const { at, result } of shots) marks[cell(at)] = result;
  for (const ship of ships) if (ship?.sunk) for (const name of ship.cells) marks[cell(name)] = 'sunk';
  return marks;
}

/** By cell: what a view's seat knows of the other board. */
export function targetMarks({ size, shots, foes, water }: FleetView): Mark[] {
  return marksOf(size, shots, foes, water);
}

/** By cell: the damage to a view's own board. */
export function ownMarks({ size, incoming, own }: FleetView): Mark[] {
  return marksOf(size, incoming, own, []);
}
