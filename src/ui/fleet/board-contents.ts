import { type Cell, cellNamed } from '../../ecs/fleet/cells.ts';
import type { FleetEvent, ShipView } from '../../ecs/fleet/firing.ts';
import { ownMarks, targetMarks } from '../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { BoardContents } from '../../scenes/fleet/sea-painter.ts';
import { followHunt } from './hunt/hunt-view.ts';

/** A board's contents, with the name of the ship on each cell. */
export interface LabelledBoard extends BoardContents {
  names: Map<Cell, string>;
}

function boardOf(
  size: number,
  names: string[],
  marks: BoardContents['marks'],
  seen: (ShipView | null)[],
): LabelledBoard {
  const ships = seen
    .filter((ship) => ship !== null)
    .map(({ ship, cells, facing, sunk }) => ({
      name: names[ship],
      cells: cells.map((cell) => cellNamed(cell, size)),
      facing,
      look: sunk ? ('sunk' as const) : ('afloat' as const),
    }));
  return { size, marks, ships, names: new Map(ships.flatMap(({ name, cells }) => cells.map((cell) => [cell, name]))) };
}

/**
 * The viewer's own board. With `isHidden` it shows only what the other side knows, for a screen that both players see.
 */
export function ownBoard(view: FleetView, isHidden = false): LabelledBoard {
  return boardOf(view.size, view.names, ownMarks(view), isHidden ? view.own.filter((ship) => ship?.sunk) : view.own);
}

export function targetBoard(view: FleetView): LabelledBoard {
  return boardOf(view.size, view.foeNames, targetMarks(view), view.foes);
}

/** Entries for a board's map of notes. */
export function noted(cells: Cell[], word: string): [Cell, string][] {
  return cells.map((cell) => [cell, word]);
}

/** Copies a shot into the view, so that a salvo's marks appear one at a time. */
function followShot(view: FleetView, event: FleetEvent): FleetView {
  if (event.kind !== 'shot') return view;
  const { at, result, wreck } = event;
  const [shots, ships] = event.seat === view.seat ? (['shots', 'foes'] as const) : (['incoming', 'own'] as const);
  return {
    ...view,
    [shots]: [...view[shots], { at, result }],
    sighted: view.sighted.filter((name) => name !== at || event.seat !== view.seat),
    [ships]: wreck ? view[ships].with(wreck.ship, wreck) : view[ships],
  };
}

export function follow(view: FleetView, event: FleetEvent): FleetView {
  return { ...followShot(view, event), ...(view.hunt && { hunt: followHunt(view.hunt, event) }) };
}

/** The seat's most recent unbroken run of shots. */
export function latestShots(history: FleetEvent[], seat: number): FleetEvent[] {
  const end = history.findLastIndex((event) => event.kind === 'shot' && event.seat === seat) + 1;
  const start = history.slice(0, end).findLastIndex((event) => event.kind !== 'shot' || event.seat !== seat) + 1;
  return history.slice(start, end);
}
