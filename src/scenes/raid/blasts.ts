import { Vector, vec } from 'excalibur';
import type { Area } from '../../ecs/systems/area-attack.ts';
import { ELECTRIC, FIRE, INK, PANEL } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { easeOut, thereAndBack } from '../timeline.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import { centreOf, type DrawContext, type Graphics, stamp } from './draw-context.ts';

/** A spiky shape of this radius about the origin. */
function spikes(radius: number, count: number): Path2D {
  const shape = new Path2D();
  for (let corner = 0; corner < 2 * count; corner++) {
    const { x, y } = Vector.fromAngle((corner * Math.PI) / count).scale(
      radius * (corner % 2 ? 0.55 : 1 - (corner % 3) * 0.09),
    );
    shape.lineTo(x, y);
  }
  shape.closePath();
  return shape;
}

function chip({ pictures }: DrawContext, colour: string): Picture {
  return pictures.shape(`chip ${colour}`, 0.5, 0.5, (context) => {
    const shape = new Path2D('M-.17-.1L.04-.19L.19-.02L.1.17L-.14.13Z');
    fill(context, shape, colour);
    stroke(context, shape, INK, 0.055);
  });
}

/** The flash where a blow lands. */
export function spark(draw: DrawContext, at: Vector, scale = 1, delay = 0): void {
  const picture = draw.pictures.shape('spark', 1, 1, (context) => {
    fill(context, spikes(0.5, 6), ELECTRIC);
    fill(context, spikes(0.32, 6), '#FFFFFF');
  });
  const grown = (progress: number): number => (draw.reducesMotion ? 0.8 : thereAndBack(0.2 + 0.8 * progress));
  draw.effects.add(
    170,
    (graphics, progress) => stamp(graphics, picture, at, { scale: scale * grown(progress) }),
    delay,
  );
}

/** Clouds that roll outward from a point, rise and thin away. */
export function dust(draw: DrawContext, at: Vector, radius: number, count: number, delay = 0): void {
  if (draw.reducesMotion) return;
  const smoke = draw.pictures.sprite('smoke', 1.8);
  const show = (graphics: Graphics, progress: number): void => {
    for (let cloud = 0; cloud < count; cloud++) {
      const way = Vector.fromAngle((cloud / count) * 2 * Math.PI + at.x).scale(radius * easeOut(progress));
      const scale = Math.sqrt(radius) * (0.55 + 0.15 * (cloud % 2)) * thereAndBack(0.15 + 0.85 * progress ** 0.7);
      const place = { x: at.x + way.x, y: at.y + way.y * 0.5 - progress * radius * 0.5 };
      stamp(graphics, smoke, place, { scale, opacity: 0.92 });
    }
  };
  draw.effects.add(480 + 140 * radius, show, delay);
}

/** Lights exactly the cells that a blast covers. */
export function flashArea(draw: DrawContext, { row, column, reach, isRound }: Area, colour: string): void {
  const side = 2 * reach + 1;
  const picture = draw.pictures.shape(`area ${reach} ${isRound} ${colour}`, side + 0.3, side + 0.3, (context) => {
    const shape = roundBox(-side / 2, -side / 2, side, side, isRound ? side / 2 : side / 3);
    fill(context, shape, `${colour}48`);
    stroke(context, shape, colour, 0.24);
    stroke(context, shape, PANEL, 0.08);
  });
  draw.effects.addOnGround(380, (graphics, progress) => {
    const scale = draw.reducesMotion ? 1 : 0.4 + 0.6 * easeOut(progress);
    stamp(graphics, picture, centreOf([row, column]), { scale, opacity: 1 - progress ** 2 });
  });
}

export function explode(draw: DrawContext, at: Vector, radius: number): void {
  if (draw.reducesMotion) return;
  const fireball = draw.pictures.shape('fireball', 4, 4, (context) => {
    stroke(context, spikes(1.9, 10), '#B92F48', 0.14);
    fill(context, spikes(1.9, 10), FIRE);
    fill(context, spikes(1.4, 8), ELECTRIC);
    fill(context, oval(0, 0, 0.62), PANEL);
  });
  dust(draw, at, radius * 0.75, radius > 2 ? 7 : 4, 110);
  draw.effects.add(340, (graphics, progress) => {
    const scale = (radius / 2) * thereAndBack(0.12 + 0.88 * progress ** 0.6);
    stamp(graphics, fireball, at, { scale, rotation: at.x + progress * 0.4 });
  });
  if (radius <= 2) return;
  draw.effects.shakeCamera(0.16);
  draw.effects.scatter(chip(draw, FIRE), at, 6, 12);
}

/** The dust and the flying pieces of a building that falls. */
export function collapse(draw: DrawContext, feet: Vector, width: number, colour: string): void {
  if (draw.reducesMotion) return;
  const middle = feet.sub(vec(0, width * 0.25));
  dust(draw, middle, width * 0.45, 5, 120);
  explode(draw, middle, width * 0.45);
  draw.effects.scatter(chip(draw, colour), middle, Math.round(2 + width), 5 + width);
}
