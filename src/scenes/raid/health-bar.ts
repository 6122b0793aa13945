import { DANGER, ELECTRIC, GRASS, INK } from '../palette.ts';
import { fill, roundBox } from './brush.ts';
import type { Point } from './camera.ts';
import { type DrawContext, type Graphics, stamp } from './draw-context.ts';
import { unitScale } from './sizes.ts';

/** 0 above half health, 1 at half or less, and 2 at a fifth or less. */
export function damageLevel(share: number): number {
  return Number(share <= 0.5) + Number(share <= 0.2);
}

/** The bar is green, yellow or red by the damage, and its length is the second cue. */
export function drawHealthBar(graphics: Graphics, draw: DrawContext, at: Point, share: number, scale: number): void {
  const tenths = Math.ceil(share * 10);
  const bar = draw.pictures.shape(`bar ${tenths}`, 1.4, 0.32, (context) => {
    fill(context, roundBox(-0.7, -0.16, 1.4, 0.32, 0.16), INK);
    fill(context, roundBox(-0.63, -0.09, 0.126 * tenths, 0.18, 0.09), [GRASS, ELECTRIC, DANGER][damageLevel(share)]);
  });
  stamp(graphics, bar, at, { scale: scale * Math.sqrt(unitScale(draw.cell)) });
}
