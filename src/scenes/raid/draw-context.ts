import {
  Entity,
  type ExcaliburGraphicsContext,
  GraphicsComponent,
  TransformComponent,
  type Vector,
  vec,
} from 'excalibur';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';
import type { Point } from './camera.ts';
import type { Effects } from './effects.ts';
import type { Box } from './framing.ts';
import type { LandLook } from './lands.ts';
import type { MapPictures } from './map-pictures.ts';
import { FEET } from './sizes.ts';

/** Values of z. Whatever stands on the ground uses the y of its feet, which lies between `discs` and `flying`. */
export const LAYERS = {
  ground: -50,
  ruins: -45,
  ranges: -40,
  marks: -30,
  blasts: -25,
  discs: -20,
  flying: 100,
  effects: 200,
  bars: 300,
};

/** What every part of a village is drawn with. The scene's unit of length is the cell. */
export interface DrawContext {
  stage: Stage;
  pictures: MapPictures;
  effects: Effects;
  look: LandLook;
  /** The side of a cell in pixels, and the part of the map that is in sight. */
  cell: number;
  view: Box;
  /** Milliseconds for which the raid has been seen to run. It stands still under reduced motion. */
  clock: number;
  reducesMotion: boolean;
}

export type Graphics = ExcaliburGraphicsContext;

export function centreOf([row, column]: Spot): Vector {
  return vec(column + 0.5, row + 0.5);
}

/** Draws at a depth in every frame. Many small pictures cost far less this way than as an actor each. */
export function addLayer(stage: Stage, z: number, draw: (graphics: Graphics) => void): void {
  const [transform, drawing] = [new TransformComponent(), new GraphicsComponent({ onPostDraw: draw })];
  transform.z = z;
  drawing.forceOnScreen = true;
  stage.scene?.add(new Entity([transform, drawing]));
}

interface Placing {
  scale?: number;
  rotation?: number;
  opacity?: number;
  /** The point is under a sprite's feet, and not at its middle. */
  stands?: boolean;
}

export function stamp(graphics: Graphics, picture: Picture, { x, y }: Point, placing: Placing = {}): void {
  const { scale = 1, rotation = 0, opacity = 1, stands } = placing;
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [left, top] = [-width / 2, -height * (stands ? FEET.y : 0.5)];
  if (rotation === 0 && opacity === 1) {
    picture.drawIn(graphics, x + left, y + top, width, height);
    return;
  }
  graphics.save();
  graphics.opacity = opacity;
  graphics.translate(x, y);
  graphics.rotate(rotation);
  picture.drawIn(graphics, left, top, width, height);
  graphics.restore();
}

export function isInSight({ view }: DrawContext, { x, y }: Point, margin: number): boolean {
  return x > view.left - margin && x < view.right + margin && y > view.top - margin && y < view.bottom + margin;
}
