import { type Cell, cellsAround } from '../../../ecs/fleet/cells.ts';
import { type Clue, cellsInLine } from '../../../ecs/fleet/hunt/clues.ts';
import { fleetPositions, type LayoutRules } from '../../../ecs/fleet/layouts.ts';

export type Content = 'unknown' | 'ship' | 'water';

/** Where a ship might lie. `around` holds the cells that would then be water, so it is empty if ships may touch. */
export interface Place {
  cells: Cell[];
  around: Cell[];
}

/** What is certain about a Hunt's board. */
export interface Knowledge {
  lines: { cells: Cell[]; count: number }[];
  /** By cell. */
  contents: Content[];
  /** By ship: the places that are not ruled out. */
  places: Place[][];
}

/** By ship: every place on an empty board. */
export function allPlaces(rules: LayoutRules): Place[][] {
  return fleetPositions(rules).map((positions) =>
    positions.map(({ cells }) => ({ cells, around: rules.touching ? [] : cellsAround(cells, rules.size) })),
  );
}

export function knowledgeOf(size: number, places: Place[][], clues: Clue[]): Knowledge {
  return {
    lines: clues.map((clue) => ({ cells: cellsInLine(clue, size), count: clue.count })),
    contents: new Array<Content>(size * size).fill('unknown'),
    places: [...places],
  };
}

export function holding({ contents }: Knowledge, content: Content, cells: Cell[] = [...contents.keys()]): Cell[] {
  return cells.filter((cell) => contents[cell] === content);
}

/** Fills in those of the cells that are unknown, and says whether there were any. */
export function learn(known: Knowledge, content: Content, cells: Cell[]): boolean {
  const fresh = holding(known, 'unknown', cells);
  for (const cell of fresh) known.contents[cell] = content;
  return fresh.length > 0;
}

/** A hit names its ship, so it also rules out places. */
export function learnHit({ contents, places }: Knowledge, ship: number, cell: Cell): void {
  contents[cell] = 'ship';
  for (const [each, list] of places.entries())
    places[each] = list.filter(({ cells }) => cells.includes(cell) === (each === ship));
}

function placedIn({ places }: Knowledge): number {
  return places.filter((list) => list.length === 1).length;
}

/** Drops each place that covers water, touches a ship, takes a placed ship's cell, or is too much for a clue. */
export function dropMisfits(known: Knowledge): void {
  const { contents, places } = known;
  const placed = placedIn(known);
  const lines = known.lines
    .map(({ cells, count }) => ({
      open: holding(known, 'unknown', cells),
      unfound: count - holding(known, 'ship', cells).length,
    }))
    .filter(({ open, unfound }) => open.length > unfound);
  for (const [ship, list] of places.entries()) {
    const taken = places.flatMap((other, each) => (each !== ship && other.length === 1 ? other[0].cells : []));
    places[ship] = list.filter(
      ({ cells, around }) =>
        cells.every((cell) => contents[cell] !== 'water' && !taken.includes(cell)) &&
        around.every((cell) => contents[cell] !== 'ship') &&
        lines.every(
          ({ open, unfound }) => cells.reduce((sum, cell) => sum + Number(open.includes(cell)), 0) <= unfound,
        ),
    );
  }
  // A ship that is now down to one place takes its cells from the others.
  if (placedIn(known) > placed) dropMisfits(known);
}
