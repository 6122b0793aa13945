import { type Vector, vec } from 'excalibur';
import { INK } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { dust } from './blasts.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import { type DrawContext, stamp } from './draw-context.ts';
import type { LandLook } from './lands.ts';
import { chanceAt } from './noise.ts';
import { wallPicture } from './wall-picture.ts';

const TOPPLE_MS = 360;
const TUMBLE_MS = 820;
/** The share of a block's tumble at which it first hits the ground. */
const FIRST_BOUNCE = 0.6;
const BLOCKS = 4;
/** The x, y, turn and scale of each block that is left lying. */
const HEAP = [
  [-0.2, -0.1, -0.3, 0.8],
  [0.26, 0.02, 0.5, 0.62],
  [-0.06, 0.27, 0.1, 0.52],
];

function paintBlock(context: CanvasRenderingContext2D, { wall }: LandLook): void {
  const block = roundBox(-0.24, -0.19, 0.48, 0.38, 0.08);
  stroke(context, block, INK, 0.12);
  fill(context, block, wall.side[0]);
  fill(context, roundBox(-0.24, -0.19, 0.48, 0.22, 0.08), wall.top);
}

/** What is left of one cell of wall. It lies flat, so that a breach looks open. */
export function wallRubble({ pictures, look }: DrawContext): Picture {
  return pictures.shape(`wall rubble ${look.wall.top}`, 1.3, 1.2, (context) => {
    fill(context, oval(0, 0.1, 0.6, 0.46), `${INK}24`);
    for (const [x, y, turn, scale] of HEAP) {
      context.save();
      context.translate(x, y);
      context.rotate(turn);
      context.scale(scale, scale);
      paintBlock(context, look);
      context.restore();
    }
  });
}

/** A block's height as a share of its highest: one arc, and then a small one. */
function bounce(progress: number): number {
  const arc = (share: number): number => 4 * share * (1 - share);
  return progress < FIRST_BOUNCE
    ? arc(progress / FIRST_BOUNCE)
    : 0.18 * arc((progress - FIRST_BOUNCE) / (1 - FIRST_BOUNCE));
}

/** A wall's post jumps, leans over and sinks, and its blocks are thrown out to bounce on the ground. */
export function crumble(draw: DrawContext, at: Vector): void {
  if (draw.reducesMotion) return;
  const { stage, pictures, effects, look } = draw;
  const post = stage.add(wallPicture(draw, [], 1), { pos: at.clone(), z: at.y });
  post.angularVelocity = (at.x + at.y) % 2 ? 2 : -2;
  post.actions
    .scaleTo({ scale: vec(1.15, 1.3), duration: TOPPLE_MS * 0.25 })
    .scaleTo({ scale: vec(1.1, 0.3), duration: TOPPLE_MS * 0.5 })
    .fade(0, TOPPLE_MS * 0.25);
  effects.removeAfter(TOPPLE_MS, post);
  dust(draw, at.add(vec(0, 0.2)), 0.55, 2, 160);

  const block = pictures.shape(`wall block ${look.wall.top}`, 0.7, 0.6, (context) => paintBlock(context, look));
  for (let index = 0; index < BLOCKS; index++) {
    const chance = chanceAt(index, Math.floor(at.x), Math.floor(at.y));
    const way = vec(0.7 + chance, 0).rotate(((index + chance) * 2 * Math.PI) / BLOCKS);
    effects.add(
      TUMBLE_MS,
      (graphics, progress) => {
        const gone = 1 - (1 - progress) ** 2;
        const place = { x: at.x + way.x * gone, y: at.y + way.y * gone * 0.6 - (0.9 + chance) * bounce(progress) };
        const scale = (1.15 - 0.4 * chance) * Math.min(1, 7 * (1 - progress));
        stamp(graphics, block, place, { scale, rotation: way.x * 4 * gone });
      },
      TOPPLE_MS * 0.2,
    );
  }
}
