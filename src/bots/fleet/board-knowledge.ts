import { type Cell, cellNamed, cellsAround } from '../../ecs/fleet/cells.ts';
import { fleetPositions } from '../../ecs/fleet/layouts.ts';
import { isStraight, type Shape, type ShipPosition } from '../../ecs/fleet/shapes.ts';
import { type Mark, targetMarks } from '../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';

/** The ships of one shape that are still afloat, and where they can be. */
export interface RemainingShips {
  shape: Shape;
  count: number;
  /** Every position that the shape has on an empty board. */
  all: ShipPosition[];
  /** The positions that cover only open cells. */
  clear: ShipPosition[];
  /** The positions that would explain at least one hit. */
  wounded: { position: ShipPosition; hits: number }[];
}

/** What a view tells of the other board. */
export interface BoardKnowledge {
  size: number;
  touching: boolean;
  marks: Mark[];
  open: Cell[];
  hits: Cell[];
  /** Open cells in which a scan found a ship. */
  sighted: Cell[];
  remaining: RemainingShips[];
  wrecks: { all: ShipPosition[]; cells: Cell[] }[];
}

function classifyPositions(group: RemainingShips, marks: Mark[], besideHits: Uint8Array | null, size: number): void {
  for (const position of group.all) {
    let hits = 0;
    let isBarred = false;
    let isBesideHit = false;
    for (const cell of position.cells) {
      const mark = marks[cell];
      if (mark === 'hit') hits++;
      else if (mark !== 'open') isBarred = true;
      if (besideHits?.[cell]) isBesideHit = true;
    }
    // A ship with every cell hit would have been sunk.
    if (isBarred || hits === position.cells.length) continue;
    if (isBesideHit && (hits === 0 || cellsAround(position.cells, size).some((cell) => marks[cell] === 'hit')))
      continue;
    if (hits > 0) group.wounded.push({ position, hits });
    else group.clear.push(position);
  }
}

/** `aimed` are the earlier shots of the same salvo. They are taken as misses, so that the rest spread out. */
export function readBoard(view: FleetView, aimed: Cell[] = []): BoardKnowledge {
  const { size, touching } = view;
  const marks = targetMarks(view);
  for (const cell of aimed) marks[cell] = 'miss';
  const open: Cell[] = [];
  const hits: Cell[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === 'open') open.push(cell);
    else if (marks[cell] === 'hit') hits.push(cell);
  }

  const remaining: RemainingShips[] = [];
  const wrecks: BoardKnowledge['wrecks'] = [];
  for (const [ship, all] of fleetPositions({ size, ships: view.foeShips }).entries()) {
    const seen = view.foes[ship];
    const twin = remaining.find((group) => group.all === all);
    if (seen?.sunk) wrecks.push({ all, cells: seen.cells.map((name) => cellNamed(name, size)) });
    else if (twin) twin.count++;
    else remaining.push({ shape: view.foeShips[ship], count: 1, all, clear: [], wounded: [] });
  }
  const besideHits = touching || hits.length === 0 ? null : new Uint8Array(marks.length);
  if (besideHits) for (const cell of [...hits, ...cellsAround(hits, size)]) besideHits[cell] = 1;
  for (const group of remaining) classifyPositions(group, marks, besideHits, size);
  const sighted = view.sighted.map((name) => cellNamed(name, size)).filter((cell) => marks[cell] === 'open');
  return { size, touching, marks, open, hits, sighted, remaining, wrecks };
}

/** A ship of this shape must cross every nth diagonal. */
function strideOf(shape: Shape): number {
  if (isStraight(shape)) return shape.length;
  return new Set(shape.map(([row, column]) => (row + column) & 1)).size;
}

/** The open cells on the set of diagonals that no ship can avoid, and that has the fewest left to try. */
export function searchCells({ size, open, remaining }: BoardKnowledge): Cell[] {
  const strides = remaining.map(({ shape }) => strideOf(shape));
  const stride = remaining.every(({ shape }) => isStraight(shape)) ? Math.min(...strides) : Math.min(2, ...strides);
  const isPossible = new Uint8Array(size * size);
  for (const { clear } of remaining) for (const { cells } of clear) for (const cell of cells) isPossible[cell] = 1;

  const lattices = Array.from({ length: 2 * stride }, (): Cell[] => []);
  for (const cell of open) {
    if (!isPossible[cell]) continue;
    const [row, column] = [Math.floor(cell / size), cell % size];
    lattices[(row + column) % stride].push(cell);
    lattices[stride + ((row + size - column) % stride)].push(cell);
  }
  const fewest = Math.min(...lattices.map(({ length }) => length));
  return fewest === 0 ? open : lattices.filter(({ length }) => length === fewest).flat();
}
