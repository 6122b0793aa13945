import type { Cell } from '../../ecs/fleet/cells.ts';
import type { Shape } from '../../ecs/fleet/shapes.ts';
import type { Mark } from '../../ecs/fleet/sightings.ts';
import type { Facing } from '../../ecs/systems/movement.ts';
import { HULL_SPRITES, hullParts } from './hulls.ts';

export const SEA_SPRITES: string[] = [...HULL_SPRITES, 'sea', 'fire', 'splash', 'wreckage', 'ball'];
/** The sea's tile is this many cells wide. */
const SEA_CELLS = 5;

export interface DrawnShip {
  cells: Cell[];
  facing: Facing;
  look: 'afloat' | 'sunk' | 'ghost';
}

/** All that is drawn on one board. It is made from a view, so it cannot hold a secret. */
export interface BoardContents {
  size: number;
  marks: Mark[];
  ships: DrawnShip[];
}

/** Where a board lies on the stage. A zoomed one shows only what is inside its `window`. */
export interface BoardViewport {
  window: DOMRect;
  left: number;
  top: number;
  cell: number;
}

/** Gives a sprite's bitmap. `length` and `height` are in cells. */
export type SpriteBitmaps = (sprite: string, length: number, height?: number) => CanvasImageSource;

function paintWater(context: CanvasRenderingContext2D, size: number, cell: number, bitmapOf: SpriteBitmaps): void {
  const tile = bitmapOf('sea', SEA_CELLS, SEA_CELLS);
  // Tiles overlap by a pixel, or seams would show between them.
  for (let row = 0; row < size; row += SEA_CELLS) {
    for (let column = 0; column < size; column += SEA_CELLS) {
      context.drawImage(tile, column * cell, row * cell, SEA_CELLS * cell + 1, SEA_CELLS * cell + 1);
    }
  }
  context.fillStyle = '#ffffff38';
  for (let line = 1; line < size; line++) {
    context.fillRect(Math.round(line * cell), 0, 1, size * cell);
    context.fillRect(0, Math.round(line * cell), size * cell, 1);
  }
}

function paintShip(
  context: CanvasRenderingContext2D,
  ship: DrawnShip,
  size: number,
  cell: number,
  bitmapOf: SpriteBitmaps,
): void {
  const cells: Shape = ship.cells.map((each) => [Math.floor(each / size), each % size]);
  for (const { sprite, row, column, length, turns } of hullParts(cells, ship.facing)) {
    context.save();
    context.globalAlpha = { afloat: 1, sunk: 0.55, ghost: 0.6 }[ship.look];
    context.translate(column * cell, row * cell);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(
      bitmapOf(sprite, length),
      (-length * cell) / 2 - 0.3,
      -cell / 2 - 0.3,
      length * cell + 0.6,
      cell + 0.6,
    );
    context.restore();
  }
}

export function paintSea(
  context: CanvasRenderingContext2D,
  { size, marks, ships }: BoardContents,
  viewport: BoardViewport,
  bitmapOf: SpriteBitmaps,
): void {
  const { window, left, top, cell } = viewport;
  context.save();
  context.beginPath();
  context.rect(window.x, window.y, window.width, window.height);
  context.clip();
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, size * cell, size * cell);
  context.clip();
  paintWater(context, size, cell, bitmapOf);
  for (const ship of ships) paintShip(context, ship, size, cell, bitmapOf);
  for (const [index, mark] of marks.entries()) {
    if (mark === 'open') continue;
    const [x, y] = [(index % size) * cell, Math.floor(index / size) * cell];
    if (mark === 'miss' || mark === 'water') {
      context.fillStyle = '#26205055';
      context.fillRect(x, y, cell, cell);
    }
    const inset = cell * { water: 0.32, miss: 0.1, sunk: 0.14, hit: 0 }[mark];
    const sprite = { water: 'splash', miss: 'splash', sunk: 'wreckage', hit: 'fire' }[mark];
    context.drawImage(bitmapOf(sprite, 1), x + inset, y + inset, cell - 2 * inset, cell - 2 * inset);
  }
  context.restore();
}
