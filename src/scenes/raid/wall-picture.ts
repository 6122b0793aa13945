import { INK } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import type { DrawContext } from './draw-context.ts';
import type { LandLook } from './lands.ts';

/** [down, across] to a neighbour that a wall is joined to. */
export type Link = [number, number];

const OUTLINE = 0.075;
const HALF_POST = 0.39;
const LINK = { width: 0.46, height: 0.42 };
/** By damage level. */
const POST_HEIGHTS = [0.62, 0.56, 0.36];
const CRACKS = [
  '',
  'M.1-.34L-.06-.1L.1.08L-.04.34L.08.6M-.06-.1L-.26-.04',
  'M.14-.34L-.1-.1L.12.1L-.06.34L.06.6M-.1-.1L-.38 0M.12.1L.38.02',
];

/** A low stretch of wall is its line on the ground, painted again and again on the way up. */
function paintLink(context: CanvasRenderingContext2D, { wall }: LandLook, [down, across]: Link): void {
  const length = down === 0 ? 1 : 0.72;
  const line = new Path2D(`M0 0L${across * length} ${down * length}`);
  const raise = (colour: string, width: number): void => {
    for (let share = 0; share <= 1; share += 0.25) stroke(context, line, colour, width, { drop: -share * LINK.height });
  };
  context.lineCap = 'butt';
  stroke(context, line, `${INK}28`, LINK.width + 0.2, { drop: 0.2 });
  raise(INK, LINK.width + 2 * OUTLINE);
  raise(wall.side[1], LINK.width);
  stroke(context, line, wall.top, LINK.width, { drop: -LINK.height });
  context.lineCap = 'round';
}

function paintPost(context: CanvasRenderingContext2D, { wall }: LandLook, damage: number): void {
  const height = POST_HEIGHTS[damage];
  const [side, depth] = [2 * HALF_POST, 0.66];
  fill(context, oval(0.14, 0.3, 0.52, 0.26), `${INK}30`);
  context.translate(0, -height);
  const whole = roundBox(-HALF_POST, -depth / 2, side, depth + height + 0.04, 0.13);
  stroke(context, whole, INK, 2 * OUTLINE);
  fill(context, whole, wall.side[0]);
  const course = depth / 2 + height / 2;
  stroke(context, new Path2D(`M-.36 ${course}H.36M-.1 ${course}V.3M.14 ${course}v${height / 2}`), wall.side[1], 0.05);
  fill(context, roundBox(-HALF_POST, -depth / 2, side, depth, 0.13), wall.top);
  if (damage < 2) fill(context, roundBox(-0.25, -0.22, 0.46, 0.38, 0.09), wall.cap);
  stroke(context, new Path2D(CRACKS[damage]), INK, 0.06 + 0.02 * damage);
}

/** One cell of wall, centred on that cell. It has only the links that go right or back, so that each is drawn once. */
export function wallPicture({ pictures, look }: DrawContext, links: Link[], damage: number): Picture {
  return pictures.shape(`wall ${look.wall.top} ${links} ${damage}`, 2.2, 2.9, (context) => {
    for (const link of links) paintLink(context, look, link);
    paintPost(context, look, damage);
  });
}
