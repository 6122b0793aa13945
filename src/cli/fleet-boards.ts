import { cellNamed, rowName } from '../ecs/fleet/cells.ts';
import type { ShipView } from '../ecs/fleet/firing.ts';
import { type Mark, ownMarks, targetMarks } from '../ecs/fleet/sightings.ts';
import type { FleetView } from '../ecs/fleet/view.ts';

const SYMBOLS: Record<Mark, string> = { open: '.', miss: 'o', water: '~', hit: 'X', sunk: '*' };
const SHIP = '#';
const CELL_WIDTH = 3;
const GUTTER = '    ';

export const LEGEND = `${SHIP} ship   o miss   X hit   * sunk   ~ water beside a wreck`;

function drawBoard(title: string, size: number, marks: Mark[], ships: (ShipView | null)[]): string[] {
  const symbols = marks.map((mark) => SYMBOLS[mark]);
  for (const name of ships.flatMap((ship) => ship?.cells ?? [])) {
    if (marks[cellNamed(name, size)] === 'open') symbols[cellNamed(name, size)] = SHIP;
  }
  const line = (head: string, cells: string[]): string =>
    head.padEnd(2) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
  const rows = Array.from({ length: size }, (_, row) =>
    line(rowName(row), symbols.slice(row * size, (row + 1) * size)),
  );
  const columns = line(
    '',
    rows.map((_, column) => String(column + 1)),
  );
  return [title.padEnd(columns.length), columns, ...rows];
}

/** A seat's boards as text: side by side where `width` columns have room. */
export function drawBoards(view: FleetView, width: number): string[] {
  const own = drawBoard('Your waters', view.size, ownMarks(view), view.own);
  if (view.phase === 'place') return own;
  const target = drawBoard('Enemy waters', view.size, targetMarks(view), view.foes);
  if (own[1].length * 2 + GUTTER.length > width) return [...own, '', ...target];
  return own.map((line, row) => line + GUTTER + target[row]);
}
