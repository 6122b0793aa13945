import { PIXEL_RATIO } from '../engine.ts';
import type { Painter, Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';
import type { Drawings } from './drawings.ts';

/** Sprites are never painted for a cell of fewer pixels than this, since they stop shrinking there. */
const LEAST_CELL = 20;
/** Pictures are painted for cell sizes that are this ratio apart. */
const SIZE_STEP = 1.5;
/** The longest side of a bitmap, in its own pixels. Only soft shapes are ever so large. */
const LONGEST_SIDE = 640;
/** More than this would make a zoom stutter. */
const REPAINTS_A_FRAME = 2;

/** Pictures that are measured in cells. Each has one bitmap, which is painted again when the zoom has changed enough. */
export class MapPictures {
  readonly #stage: Stage;
  readonly #drawings: Drawings;
  readonly #pictures = new Map<string, Picture>();
  #blurred: Picture[] = [];
  #density = 0;

  constructor(stage: Stage, drawings: Drawings) {
    this.#stage = stage;
    this.#drawings = drawings;
  }

  /** The painter's origin is the middle of the picture. */
  shape(name: string, width: number, height: number, painter: Painter): Picture {
    const known = this.#pictures.get(name);
    if (known) return known;
    const paint: Painter = (context) => {
      context.translate(width / 2, height / 2);
      painter(context);
    };
    const picture = this.#stage.picture(name, width, height, paint, this.#densityFor({ width, height }));
    this.#pictures.set(name, picture);
    return picture;
  }

  sprite(name: string, width: number): Picture {
    return this.shape(`sprite ${name} ${width}`, width, width, (context) =>
      context.drawImage(this.#drawings[name], -width / 2, -width / 2, width, width),
    );
  }

  /** Repaints a few pictures for a cell of this many pixels. Returns whether more are waiting. */
  sharpen(cell: number): boolean {
    const steps = Math.max(0, Math.ceil(Math.log(cell / LEAST_CELL) / Math.log(SIZE_STEP) - 0.1));
    const density = PIXEL_RATIO * LEAST_CELL * SIZE_STEP ** steps;
    if (density !== this.#density) this.#blurred = [...this.#pictures.values()];
    this.#density = density;
    for (const picture of this.#blurred.splice(0, REPAINTS_A_FRAME)) picture.setDensity(this.#densityFor(picture));
    return this.#blurred.length > 0;
  }

  #densityFor({ width, height }: { width: number; height: number }): number {
    return Math.min(this.#density, LONGEST_SIDE / Math.max(width, height));
  }
}
