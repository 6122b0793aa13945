import { type Figures, isBuilding } from '../../ecs/raid/figures.ts';
import { COLUMNS, ROWS } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { INK, PANEL } from '../palette.ts';

const FIELD = '#A8D878';
const FIELD_SHADE = '#9FD16E';
const PATH = '#EBD9A5';
const RING_COLOURS: Record<string, string> = {
  cannon: '#B92F48',
  tower: '#7C4FD0',
  mortar: '#434A68',
  trap: '#D9482B',
};

/** The field, walls, rubble, gates and ranges. They are painted into one picture, which halves the time of a frame. */
export interface Ground {
  figures: Figures;
  structures: StructureView[];
  showsRanges?: boolean;
}

function paintField(context: CanvasRenderingContext2D, cell: number): void {
  context.fillStyle = PATH;
  context.beginPath();
  context.roundRect(0, 0, COLUMNS * cell, ROWS * cell, cell);
  context.fill();
  context.fillStyle = FIELD;
  context.fillRect(cell, cell, (COLUMNS - 2) * cell, (ROWS - 2) * cell);
  context.fillStyle = FIELD_SHADE;
  for (let row = 1; row < ROWS - 1; row++) {
    for (let column = 1 + (row % 2); column < COLUMNS - 1; column += 2)
      context.fillRect(column * cell, row * cell, cell, cell);
  }
}

/** The tint shows a weapon's whole reach. A tower's ring is dashed as well as purple, since it also hits balloons. */
function paintRange(
  context: CanvasRenderingContext2D,
  { kind, row, column }: StructureView,
  { structures }: Figures,
  cell: number,
): void {
  const { weapon } = structures[kind];
  if (!weapon) return;
  const [x, y] = [(column + 0.5) * cell, (row + 0.5) * cell];
  context.beginPath();
  for (const reach of [weapon.range, weapon.blindSpot].filter(Boolean)) {
    context.moveTo(x + (reach + 0.3) * cell, y);
    context.arc(x, y, (reach + 0.3) * cell, 0, 2 * Math.PI);
  }
  context.fillStyle = `${RING_COLOURS[kind]}1c`;
  context.fill('evenodd');
  context.setLineDash(weapon.hitsAir ? [5, 5] : []);
  context.strokeStyle = `${RING_COLOURS[kind]}b0`;
  context.lineWidth = 1.5;
  context.stroke();
  context.setLineDash([]);
}

function paintGate(
  context: CanvasRenderingContext2D,
  gate: CanvasImageSource,
  number: number,
  x: number,
  y: number,
  size: number,
): void {
  context.drawImage(gate, x - size / 2, y - size * 0.58, size, size);
  context.font = `${size * 0.55}px "Lilita One"`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = size / 7;
  context.strokeStyle = INK;
  context.strokeText(String(number), x, y + size * 0.05);
  context.fillStyle = PANEL;
  context.fillText(String(number), x, y + size * 0.05);
}

/** `bitmapOf` gives a sprite's bitmap at a width in pixels. */
export function paintGround(
  context: CanvasRenderingContext2D,
  ground: Ground,
  cell: number,
  bitmapOf: (sprite: string, width: number) => CanvasImageSource,
): void {
  const { figures, structures, showsRanges } = ground;
  paintField(context, cell);
  if (showsRanges)
    for (const structure of structures) if (structure.health > 0) paintRange(context, structure, figures, cell);

  // Structures are painted from the top row down, so that each wall post overlaps the one behind it.
  for (const { kind, row, column, health } of structures.toSorted((one, other) => one.row - other.row)) {
    const { rows, columns, health: full } = figures.structures[kind];
    const [x, y] = [column * cell, row * cell];
    if (health === 0) {
      const size = (columns + (isBuilding(kind) ? 1 : 0.2)) * cell;
      context.drawImage(
        bitmapOf('rubble', size),
        x + (columns * cell - size) / 2,
        y + (rows + 0.1) * cell - size,
        size,
        size,
      );
    } else if (kind === 'wall') {
      context.drawImage(
        bitmapOf(health * 2 <= full ? 'wall-cracked' : 'wall', cell * 1.1),
        x - cell * 0.05,
        y - cell * 0.4,
        cell * 1.1,
        cell * 1.44,
      );
    } else {
      context.fillStyle = `${INK}30`;
      context.fillRect(x, y, columns * cell, rows * cell);
    }
  }
  const size = Math.max(26, 2.4 * cell);
  for (const [index, [row, column]] of figures.gates.entries()) {
    paintGate(context, bitmapOf('gate', size), index + 1, (column + 0.5) * cell, (row + 0.5) * cell, size);
  }
}
