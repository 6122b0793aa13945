import { COLUMNS, ROWS } from '../../ecs/raid/grid.ts';

/** Cells of grass beyond the border, so that tall sprites at the edge are not cut off. */
export const MARGIN = 1.25;
const ZOOM_STEP = 1.3;
const LARGEST_CELL = 36;

/** Which part of the map a stage shows. Zoom goes by steps, since every sprite is painted anew for each. */
export class Camera {
  #width = 1;
  #height = 1;
  #zoom = 0;
  /** Where the camera looks, in cells from the map's top left corner. */
  #row = ROWS / 2;
  #column = COLUMNS / 2;

  /** The side of a cell in pixels. At no zoom the whole map fits. */
  get cell(): number {
    return Math.min(this.#width / (COLUMNS + 2 * MARGIN), this.#height / (ROWS + 2 * MARGIN)) * ZOOM_STEP ** this.#zoom;
  }

  /** The point of the map, in pixels, at the middle of the stage. It is clamped to keep the view within the margin. */
  get centre(): { x: number; y: number } {
    const within = (line: number, lines: number, pixels: number): number => {
      const half = pixels / this.cell / 2 - MARGIN;
      return half * 2 >= lines ? lines / 2 : Math.max(half, Math.min(lines - half, line));
    };
    return {
      x: within(this.#column, COLUMNS, this.#width) * this.cell,
      y: within(this.#row, ROWS, this.#height) * this.cell,
    };
  }

  fit(width: number, height: number): void {
    this.#width = width;
    this.#height = height;
  }

  /** Keeps the map still under a point of the stage, by default its middle. Returns whether the zoom changed. */
  zoomBy(steps: number, { x, y } = { x: this.#width / 2, y: this.#height / 2 }): boolean {
    const [across, down] = [x - this.#width / 2, y - this.#height / 2];
    const [row, column] = [(this.centre.y + down) / this.cell, (this.centre.x + across) / this.cell];
    const before = this.#zoom;
    this.#zoom = Math.max(0, before + steps);
    while (this.#zoom > Math.max(before, 2) && this.cell > LARGEST_CELL) this.#zoom--;
    this.lookAt(row - down / this.cell, column - across / this.cell);
    return this.#zoom !== before;
  }

  lookAt(row: number, column: number): void {
    this.#row = row;
    this.#column = column;
  }

  /** Moves the map by this many pixels, as a finger drags it. */
  panBy(x: number, y: number): void {
    this.lookAt((this.centre.y - y) / this.cell, (this.centre.x - x) / this.cell);
  }

  /** The point of the map, in pixels, under a point of the stage. */
  pointAt(x: number, y: number): { x: number; y: number } {
    return { x: this.centre.x + x - this.#width / 2, y: this.centre.y + y - this.#height / 2 };
  }

  /** The [row, column] under a point of the stage. It may be off the map. */
  spotAt(x: number, y: number): [number, number] {
    const point = this.pointAt(x, y);
    return [Math.floor(point.y / this.cell), Math.floor(point.x / this.cell)];
  }
}
