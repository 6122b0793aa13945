import type { Point } from './camera.ts';
import type { Box } from './framing.ts';

/** Cells from one sample to the next. */
const STEP = 0.5;

/** A height for each point of a part of the map, whose contours are smooth shapes. */
export class HeightField {
  readonly #box: Box;
  readonly #width: number;
  #heights: Float32Array;

  constructor(box: Box, heightAt: (point: Point) => number) {
    this.#box = box;
    this.#width = Math.ceil((box.right - box.left) / STEP) + 1;
    const length = this.#width * (Math.ceil((box.bottom - box.top) / STEP) + 1);
    this.#heights = Float32Array.from({ length }, (_, index) => heightAt(this.#pointOf(index)));
  }

  /** The height of the nearest sample. It is far below any level outside the box. */
  at({ x, y }: Point): number {
    const [column, row] = [Math.round((x - this.#box.left) / STEP), Math.round((y - this.#box.top) / STEP)];
    return (column >= 0 && column < this.#width ? this.#heights[row * this.#width + column] : undefined) ?? -99;
  }

  blur(passes: number): this {
    for (let pass = 0; pass < 2 * passes; pass++) {
      const next = pass % 2 ? 1 : this.#width;
      this.#heights = this.#heights.map(
        (height, index, all) => ((all[index - next] ?? height) + height + (all[index + next] ?? height)) / 3,
      );
    }
    return this;
  }

  /**
   * The closed curves around all that is above a level, by marching squares. Going clockwise round each square of four
   * samples, the side on which the ground falls below the level is linked to the side on which it next rises above.
   */
  contour(level: number): Path2D {
    const [heights, width] = [this.#heights, this.#width];
    const isAbove = heights.map((height, index) => {
      const isInner = index > width && index < heights.length - width && (index + 1) % width > 1;
      return Number(isInner && height > level);
    });
    const links = new Map<number, { to: number; point: Point }>();
    for (let first = 0; first < heights.length - width - 1; first++) {
      const corners = [first, first + 1, first + width + 1, first + width];
      if (corners.every((corner) => isAbove[corner] === isAbove[first])) continue;
      const sides = corners.map((from, side) => [from, corners[(side + 1) % 4]]);
      const crossed = sides.filter(([from, to]) => isAbove[from] !== isAbove[to]);
      for (const [index, [from, to]] of crossed.entries()) {
        if (!isAbove[from]) continue;
        const [below, above] = crossed[(index + 1) % crossed.length];
        const share = Math.min(1, (heights[from] - level) / Math.abs(heights[from] - heights[to]));
        const [start, end] = [this.#pointOf(from), this.#pointOf(to)];
        const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
        links.set(from * heights.length + to, { to: above * heights.length + below, point });
      }
    }
    const path = new Path2D();
    for (const start of links.keys()) {
      const loop: Point[] = [];
      for (let side = start, link = links.get(side); link; side = link.to, link = links.get(side)) {
        loop.push(link.point);
        links.delete(side);
      }
      addCurve(path, [...loop, ...loop.slice(0, 2)]);
      path.closePath();
    }
    return path;
  }

  #pointOf(index: number): Point {
    return {
      x: this.#box.left + (index % this.#width) * STEP,
      y: this.#box.top + Math.floor(index / this.#width) * STEP,
    };
  }
}

/** Adds a smooth curve from the middle of the first two points to the middle of the last two. */
export function addCurve(path: Path2D, points: Point[]): void {
  for (const [index, { x, y }] of points.slice(0, -1).entries()) {
    const middle = [(x + points[index + 1].x) / 2, (y + points[index + 1].y) / 2] as const;
    if (index === 0) path.moveTo(...middle);
    else path.quadraticCurveTo(x, y, ...middle);
  }
}
