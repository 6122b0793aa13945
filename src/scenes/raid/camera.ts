import { type Box, isleBox, widened } from './framing.ts';

export interface Point {
  x: number;
  y: number;
}

/** The pixels at each edge of the stage that controls cover. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The point of the map, in cells, at the middle of the uncovered stage, and the side of a cell in pixels. */
interface Shot extends Point {
  cell: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
/** The largest cell, in pixels, that a pinch gives and that a fight is framed at. A large stage allows more. */
const LARGEST_CELL = { byHand: 44, inFight: 26 };
/** A glide covers about two thirds of what is left of its way in this long. */
const GLIDE_MS = 420;
/** A shot is kept until one this much closer is possible, so that the camera does not follow every step. */
const WORTH_ZOOMING = 1.25;
/** The share of the closest possible zoom that a new shot takes, which leaves the fight room to move. */
const SLACK = 0.95;
/** The share of each side that counts as uncovered whatever the insets, which lag behind a phone that is turned. */
const LEAST_FREE = 0.25;
/** A close shot may show this many more cells of sea, so that a fight on the shore is not pressed against the controls. */
const OVERSHOOT = { cells: 5, fromZoom: 1.35 };

/** Which part of the map a stage shows. It knows nothing of the engine, so it answers before anything is drawn. */
export class Camera {
  /** They take effect at the next `fit`. */
  insets = NO_INSETS;
  #stage = { width: 1, height: 1 };
  #free = { x: 0.5, y: 0.5, width: 1, height: 1 };
  #isle = isleBox(undefined);
  #shot: Shot = { x: 0, y: 0, cell: 1 };
  #goal = this.#shot;

  /** The side of a cell in pixels. */
  get cell(): number {
    return this.#shot.cell;
  }

  /** What `cell` will be at the end of the glide. */
  get finalCell(): number {
    return this.#goal.cell;
  }

  get largestCell(): number {
    return Math.max(LARGEST_CELL.byHand, 1.7 * this.#cellToFit(this.#isle));
  }

  /** The part of the map that the whole stage shows. */
  get view(): Box {
    const [from, to] = [this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.#stage.width, y: this.#stage.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  fit(width: number, height: number, isle: Box): void {
    const { top, right, bottom, left } = this.insets;
    const across = Math.max(1, width * LEAST_FREE, width - left - right);
    const down = Math.max(1, height * LEAST_FREE, height - top - bottom);
    this.#stage = { width, height };
    this.#free = { x: left + across / 2, y: top + down / 2, width: across, height: down };
    this.#isle = isle;
    this.#goal = this.#allowed(this.#goal);
  }

  /** Turns a point of the stage, in pixels, into a point of the map, in cells. */
  toMap({ x, y }: Point): Point {
    return { x: this.#shot.x + (x - this.#free.x) / this.cell, y: this.#shot.y + (y - this.#free.y) / this.cell };
  }

  toStage({ x, y }: Point): Point {
    return { x: this.#free.x + (x - this.#shot.x) * this.cell, y: this.#free.y + (y - this.#shot.y) * this.cell };
  }

  /** Sets off for a shot of this box, or of the whole isle. */
  frame(box?: Box): void {
    const { left, top, right, bottom } = box ?? this.#isle;
    const closest = Math.max(LARGEST_CELL.inFight, 1.4 * this.#cellToFit(this.#isle));
    const cell = box ? Math.min(closest, SLACK * this.#cellToFit(box)) : 0;
    if (box && this.#goalShows(box) && cell < this.#goal.cell * WORTH_ZOOMING) return;
    this.#goal = this.#allowed({ x: (left + right) / 2, y: (top + bottom) / 2, cell });
  }

  /** Goes on toward the shot for this many milliseconds. Returns whether there is still some way to go. */
  glide(elapsed: number): boolean {
    const [shot, goal] = [this.#shot, this.#goal];
    const share = 1 - Math.exp(-elapsed / GLIDE_MS);
    const toward = (key: keyof Shot): number => shot[key] + (goal[key] - shot[key]) * share;
    const next = { x: toward('x'), y: toward('y'), cell: toward('cell') };
    const pixelsLeft = Math.hypot(goal.x - next.x, goal.y - next.y) * goal.cell + Math.abs(goal.cell - next.cell) * 20;
    this.#shot = pixelsLeft < 1 ? goal : next;
    return this.#shot !== goal;
  }

  /** Keeps the map still under a point of the stage, by default its middle. */
  zoomBy(factor: number, about: Point = this.#free): void {
    const under = this.toMap(about);
    const { cell } = this.#allowed({ ...this.#shot, cell: this.cell * factor });
    this.#cutTo({ x: under.x - (about.x - this.#free.x) / cell, y: under.y - (about.y - this.#free.y) / cell, cell });
  }

  /** Moves the map by this many pixels, as a finger drags it. */
  panBy(x: number, y: number): void {
    this.#cutTo({ x: this.#shot.x - x / this.cell, y: this.#shot.y - y / this.cell, cell: this.cell });
  }

  /** Pans no further than it must to show this box. Returns whether it had to. */
  reveal({ left, top, right, bottom }: Box): boolean {
    const { x, y, cell } = this.#shot;
    const [across, down] = [this.#free.width / cell / 2, this.#free.height / cell / 2];
    const shot = this.#allowed({
      x: Math.max(right - across, Math.min(left + across, x)),
      y: Math.max(bottom - down, Math.min(top + down, y)),
      cell,
    });
    if (Math.hypot(shot.x - x, shot.y - y) * cell < 1) return false;
    this.#cutTo(shot);
    return true;
  }

  #cutTo(shot: Shot): void {
    this.#shot = this.#goal = this.#allowed(shot);
  }

  #cellToFit({ left, top, right, bottom }: Box): number {
    return Math.min(this.#free.width / (right - left), this.#free.height / (bottom - top));
  }

  #goalShows({ left, top, right, bottom }: Box): boolean {
    const { x, y, cell } = this.#goal;
    const [across, down] = [this.#free.width / cell / 2, this.#free.height / cell / 2];
    return left >= x - across && right <= x + across && top >= y - down && bottom <= y + down;
  }

  /** The nearest shot that is no wider than the whole isle needs, and keeps to it. */
  #allowed(shot: Shot): Shot {
    const widest = this.#cellToFit(this.#isle);
    const cell = Math.max(widest, Math.min(this.largestCell, shot.cell));
    const closeness = Math.min(1, (cell / widest - 1) / (OVERSHOOT.fromZoom - 1));
    const { left, top, right, bottom } = widened(this.#isle, OVERSHOOT.cells * closeness);
    const within = (at: number, from: number, to: number, pixels: number): number => {
      const half = Math.min(pixels / cell, to - from) / 2;
      return Math.max(from + half, Math.min(to - half, at));
    };
    return {
      x: within(shot.x, left, right, this.#free.width),
      y: within(shot.y, top, bottom, this.#free.height),
      cell,
    };
  }
}
