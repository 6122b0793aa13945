import { type Vector, vec } from 'excalibur';
import type { Attacker } from '../../ecs/raid/events.ts';
import type { Spell } from '../../ecs/raid/figures.ts';
import { GRASS, INK, MAGIC, PANEL } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { thereAndBack } from '../timeline.ts';
import { spark } from './blasts.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import { type DrawContext, stamp } from './draw-context.ts';
import { unitScale } from './sizes.ts';

/** The rules land most missiles at once. They are drawn in flight for this long all the same. */
const QUICKEST_FLIGHT_MS = 190;

interface Missile {
  sprite: string;
  width: number;
  /** How high it rises, as a share of how far it goes. */
  arc: number;
}

const MISSILES: Partial<Record<Attacker, Missile>> = {
  archer: { sprite: 'arrow', width: 0.95, arc: 0.12 },
  queen: { sprite: 'arrow', width: 1.5, arc: 0.15 },
  balloon: { sprite: 'ball', width: 0.6, arc: 0.1 },
  cannon: { sprite: 'ball', width: 0.5, arc: 0.03 },
  mortar: { sprite: 'ball', width: 0.85, arc: 0.55 },
  tower: { sprite: 'orb', width: 0.9, arc: 0 },
  harpoon: { sprite: 'bolt', width: 1.2, arc: 0 },
  ballista: { sprite: 'bolt', width: 1.6, arc: 0.03 },
};

export function hasMissile(attacker: Attacker): boolean {
  return attacker in MISSILES;
}

function missilePicture({ pictures }: DrawContext, { sprite, width }: Missile): Picture {
  if (sprite !== 'orb') return pictures.sprite(sprite, width);
  return pictures.shape('orb', width, width, (context) => {
    fill(context, oval(0, 0, width / 2), `${MAGIC}80`);
    fill(context, oval(0, 0, width / 3), MAGIC);
    fill(context, oval(0, 0, width / 5), '#FFFFFF');
  });
}

/** Draws a missile with a trail. A slow one has a shadow, which shows where it will come down. */
export function fly(draw: DrawContext, attacker: Attacker, from: Vector, to: Vector, flightMs: number): void {
  const missile = MISSILES[attacker];
  if (!missile || draw.reducesMotion) return;
  const picture = missilePicture(draw, missile);
  const trail = draw.pictures.shape('trail', 0.3, 0.3, (context) => fill(context, oval(0, 0, 0.14), `${PANEL}B0`));
  const shadow = draw.pictures.shape('shadow', 1, 0.5, (context) => fill(context, oval(0, 0, 0.48, 0.23), `${INK}48`));
  const height = from.distance(to) * missile.arc;
  const duration = Math.max(QUICKEST_FLIGHT_MS, flightMs);
  const placeAt = (progress: number): Vector => from.lerp(to, progress).sub(vec(0, thereAndBack(progress) * height));
  draw.effects.add(duration, (graphics, progress) => {
    const scale = Math.sqrt(unitScale(draw.cell));
    const at = placeAt(progress);
    if (flightMs > 0) stamp(graphics, shadow, from.lerp(to, progress).add(vec(0, 0.6)));
    for (const behind of [3, 2, 1]) {
      const earlier = progress - behind * (flightMs > 0 ? 0.035 : 0.09);
      if (earlier > 0) stamp(graphics, trail, placeAt(earlier), { scale: scale * (1.2 - behind / 4) });
    }
    stamp(graphics, picture, at, { scale, rotation: at.sub(placeAt(progress - 0.01)).toAngle() });
  });
  spark(draw, to, attacker === 'archer' ? 0.6 : 1.1, duration);
}

/** A cross for healing, and a bubble for rage. */
export function spellMark({ pictures }: DrawContext, spell: Spell): Picture {
  return pictures.shape(`mark ${spell}`, 0.6, 0.6, (context) => {
    const shape =
      spell === 'heal' ? new Path2D('M-.08-.24h.16v.16h.16v.16h-.16v.16h-.16v-.16h-.16v-.16h.16Z') : oval(0, 0, 0.18);
    stroke(context, shape, PANEL, 0.11);
    fill(context, shape, spell === 'heal' ? '#2FB94F' : MAGIC);
  });
}

/** Floats a spell's marks up from a point. */
export function rise(draw: DrawContext, spell: Spell, at: Vector): void {
  const mark = spellMark(draw, spell);
  draw.effects.add(700, (graphics, progress) => {
    const scale = unitScale(draw.cell);
    for (const side of [-1, 0, 1]) {
      const lift = (draw.reducesMotion ? 0.5 : progress) + (side === 0 ? 0.7 : 0.3);
      const place = { x: at.x + side * 0.5 * scale, y: at.y - lift * scale };
      stamp(graphics, mark, place, { scale, opacity: Math.min(1, 2 * thereAndBack(progress)) });
    }
  });
}

/** The healer's stream, as drops that run along an arc to those it tends. */
export function pour(draw: DrawContext, from: Vector, to: Vector): void {
  const drop = draw.pictures.shape('drop', 0.5, 0.3, (context) => {
    fill(context, roundBox(-0.25, -0.15, 0.5, 0.3, 0.15), GRASS);
    fill(context, roundBox(-0.25, -0.06, 0.5, 0.12, 0.06), '#F0FFE0');
  });
  const count = Math.ceil(from.distance(to) * 3) + 2;
  const placeAt = (share: number): Vector => from.lerp(to, share).sub(vec(0, thereAndBack(share) * 0.5));
  draw.effects.add(500, (graphics, progress) => {
    for (let index = 0; index < count; index++) {
      const share = (index + (draw.reducesMotion ? 0 : (progress * 3) % 1)) / count;
      const [at, next] = [placeAt(share), placeAt(share + 0.01)];
      stamp(graphics, drop, at, { rotation: next.sub(at).toAngle(), scale: 0.7 + 0.5 * share });
    }
  });
  rise(draw, 'heal', to);
}
