import { type Actor, Vector, vec } from 'excalibur';
import { createRandom } from '../../ecs/random.ts';
import { ELECTRIC, INK } from '../palette.ts';
import { loadDrawing, type Picture } from '../picture.ts';
import { playSound } from '../sound.ts';
import { Stage, type StageContent } from '../stage.ts';
import type { AnimationSettings } from '../timeline.ts';
import { chartSprite } from './sprites.ts';

const ORNAMENTS = ['compass', 'serpent', 'whale'].map(chartSprite);
const WAVE_SPACING = 58;

/** A place is drawn wherever the page has put its element. */
export interface ChartPlace {
  element: Element;
  /** The address of its drawing. */
  sprite: string;
  /** Whether the place is behind the ship, or can no longer be reached. */
  isFaded: boolean;
}

export interface Way {
  from: Element;
  to: Element;
  look: 'sailed' | 'open' | 'later' | 'lost';
}

export interface SeaChartContents {
  seed: number;
  /** The colour of the waves, and the address of the ship's drawing. */
  wave: string;
  ship: string;
  places: ChartPlace[];
  ways: Way[];
  /** The place that the ship lies at. */
  shipAt: Element;
}

const WAY_LOOKS: Record<Way['look'], { colour: string; width: number; dash: number[] }> = {
  sailed: { colour: '#B92F48', width: 4, dash: [] },
  open: { colour: ELECTRIC, width: 6, dash: [8, 12] },
  later: { colour: '#ffffff', width: 4, dash: [1, 10] },
  lost: { colour: '#ffffff60', width: 3, dash: [1, 10] },
};

/** Draws the sea chart of a voyage. It needs new frames only while the ship sails. */
export class ChartScene implements StageContent {
  readonly stage: Stage;
  readonly #contents: SeaChartContents;
  #drawings: Record<string, HTMLImageElement> = {};
  #ship: Actor | undefined;

  constructor(host: HTMLElement, contents: SeaChartContents, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
    this.#contents = contents;
  }

  async open(): Promise<void> {
    const names = new Set([this.#contents.ship, ...ORNAMENTS, ...this.#contents.places.map(({ sprite }) => sprite)]);
    const loading = [...names].map(async (name) => [name, await loadDrawing(name)]);
    this.#drawings = Object.fromEntries(await Promise.all(loading));
    await this.stage.open();
  }

  build(): void {
    const { stage } = this;
    const sea = stage.picture('sea', stage.width, stage.height, (context) => {
      this.#paintWaves(context);
      for (const way of this.#contents.ways) this.#paintWay(context, way);
    });
    stage.add(sea, { anchor: Vector.Zero });
    for (const { element, sprite, isFaded } of this.#contents.places) {
      const actor = stage.add(this.#picture(sprite, stage.boxOf(element).width), {
        pos: this.#centreOf(element),
        z: 1,
      });
      actor.graphics.opacity = isFaded ? 0.45 : 1;
    }
    const size = stage.boxOf(this.#contents.places[0].element).width;
    this.#ship = stage.add(this.#picture(this.#contents.ship, size * 0.8), {
      pos: this.#shipPositionAt(this.#contents.shipAt),
      z: 2,
    });
  }

  async sailTo(place: Element): Promise<void> {
    const ship = this.#ship;
    if (!ship || this.stage.animation.reducesMotion()) return;
    const [from, to] = [ship.pos.clone(), this.#shipPositionAt(place)];
    ship.scale = vec(to.x < from.x - 1 ? -1 : 1, 1);
    playSound('splash');
    await this.stage.animate(1100, (progress) => {
      ship.pos = from.lerp(to, progress * progress * (3 - 2 * progress));
      ship.rotation = 0.1 * Math.sin(4 * Math.PI * progress);
    });
  }

  #picture(sprite: string, size: number): Picture {
    return this.stage.picture(`${sprite} ${size}`, size, size, (context) =>
      context.drawImage(this.#drawings[sprite], 0, 0, size, size),
    );
  }

  #centreOf(element: Element): Vector {
    const { x, y, width, height } = this.stage.boxOf(element);
    return vec(x + width / 2, y + height / 2);
  }

  /** Puts the ship beside a place, so that it does not cover it. */
  #shipPositionAt(element: Element): Vector {
    return this.#centreOf(element).add(vec(0.42, 0.1).scale(this.stage.boxOf(element).width));
  }

  /** Waves lie on a jittered grid. An ornament takes a wave's place where the sea is empty enough. */
  #paintWaves(context: CanvasRenderingContext2D): void {
    const { width, height } = this.stage;
    const { seed, places, wave } = this.#contents;
    const random = createRandom(seed);
    const size = this.stage.boxOf(places[0].element).width * 0.75;
    const taken = places.map(({ element }) => this.#centreOf(element));
    const spots: Vector[] = [];
    for (let y = 10; y < height; y += WAVE_SPACING) {
      for (let x = 0; x < width; x += WAVE_SPACING) spots.push(vec(x + random.below(36), y + random.below(36)));
    }
    const ornaments = [...ORNAMENTS];
    context.strokeStyle = wave;
    context.lineWidth = 2;
    for (const spot of random.shuffle(spots)) {
      const room = Math.min(...taken.map((other) => other.distance(spot)));
      const margin = Math.min(spot.x, spot.y, width - spot.x, height - spot.y);
      const ornament = room > 1.55 * size && margin > size / 2 && ornaments.pop();
      if (ornament) {
        context.drawImage(this.#drawings[ornament], spot.x - size / 2, spot.y - size / 2, size, size);
        taken.push(spot);
      } else if (room > size) {
        context.stroke(new Path2D(`M${spot.x - 10} ${spot.y}q5 5 10 0q5 5 10 0`));
      }
    }
  }

  #paintWay(context: CanvasRenderingContext2D, { from, to, look }: Way): void {
    const [start, end] = [this.#centreOf(from), this.#centreOf(to)];
    const line = new Path2D(`M${start.x} ${start.y}L${end.x} ${end.y}`);
    const { colour, width, dash } = WAY_LOOKS[look];
    context.setLineDash(dash);
    if (look !== 'lost') {
      context.strokeStyle = INK;
      context.lineWidth = width + 3;
      context.stroke(line);
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(line);
  }
}
