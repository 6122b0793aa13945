import { vec } from 'excalibur';
import { COLUMNS } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import type { Picture } from '../picture.ts';
import type { Point } from './camera.ts';
import { addLayer, centreOf, type DrawContext, type Graphics, isInSight, stamp } from './draw-context.ts';
import { damageLevel, drawHealthBar } from './health-bar.ts';
import { type Link, wallPicture } from './wall-picture.ts';
import { crumble } from './wall-ruin.ts';

const SHAKE_MS = 220;
const LINKS: Link[] = [
  [-1, -1],
  [-1, 1],
  [-1, 0],
  [0, 1],
];

interface Piece extends Point {
  picture: Picture;
  share: number;
  hitAt: number;
}

/** Draws the walls, joined to each other. Each row is one layer, so that a unit can stand before or behind it. */
export class Walls {
  readonly #draw: DrawContext;
  #pieces = new Map<number, Piece>();
  #rows: Piece[][] = [];

  constructor(draw: DrawContext) {
    this.#draw = draw;
  }

  show(walls: StructureView[], fullHealth: number): void {
    const cellOf = ({ row, column }: StructureView): number => row * COLUMNS + column;
    const standing = new Set(walls.filter(({ health }) => health > 0).map(cellOf));
    const before = this.#pieces;
    const hasSameLinks = standing.size === before.size && [...standing].every((cell) => before.has(cell));
    this.#pieces = new Map();
    for (const row of this.#rows) row?.splice(0);
    for (const wall of walls.toSorted((one, other) => one.column - other.column)) {
      const [cell, share] = [cellOf(wall), wall.health / fullHealth];
      const old = before.get(cell);
      if (share === 0) {
        if (old) crumble(this.#draw, vec(old.x, old.y));
        continue;
      }
      const piece = old?.share === share && hasSameLinks ? old : this.#piece(wall, share, standing, old);
      this.#pieces.set(cell, piece);
      this.#row(wall.row).push(piece);
    }
  }

  drawBars(graphics: Graphics): void {
    for (const { x, y, share } of this.#pieces.values())
      if (share < 1) drawHealthBar(graphics, this.#draw, { x, y: y - 1.15 }, share, 0.62);
  }

  #piece({ row, column }: StructureView, share: number, standing: Set<number>, old: Piece | undefined): Piece {
    const stands = (down: number, across: number): boolean => standing.has((row + down) * COLUMNS + column + across);
    // Walls that only touch at a corner are joined too, since nobody can walk between them.
    const links = LINKS.filter(
      ([down, across]) => stands(down, across) && (down * across === 0 || !(stands(down, 0) || stands(0, across))),
    );
    const { x, y } = centreOf([row, column]);
    const hitAt = old && share < old.share ? this.#draw.clock : Number.NEGATIVE_INFINITY;
    return { x, y, share, hitAt, picture: wallPicture(this.#draw, links, damageLevel(share)) };
  }

  #row(row: number): Piece[] {
    if (this.#rows[row]) return this.#rows[row];
    const pieces: Piece[] = [];
    this.#rows[row] = pieces;
    addLayer(this.#draw.stage, row + 0.6, (graphics) => {
      for (const piece of pieces) {
        if (!isInSight(this.#draw, piece, 1.5)) continue;
        const age = (this.#draw.clock - piece.hitAt) / SHAKE_MS;
        const at = age < 1 ? { x: piece.x + 0.09 * (1 - age) * Math.sin(age * 16), y: piece.y } : piece;
        stamp(graphics, piece.picture, at);
      }
    });
    return pieces;
  }
}
