import { thereAndBack } from '../timeline.ts';
import { type DrawContext, type Graphics, stamp } from './draw-context.ts';

/** Where the flames stand, in shares of the building's width from its feet. */
const FLAMES = [
  { x: 0.2, y: -0.38 },
  { x: -0.24, y: -0.2 },
  { x: -0.02, y: -0.58 },
];
/** By damage level. */
const FLAME_COUNTS = [0, 1, 3];

/** Draws the fire of a damaged building whose feet are at the origin. `offset` keeps neighbours out of step. */
export function drawFlames(graphics: Graphics, draw: DrawContext, width: number, damage: number, offset: number): void {
  const { pictures, clock } = draw;
  const size = Math.sqrt(width / 2.2);
  for (let index = 0; index < FLAME_COUNTS[damage]; index++) {
    const phase = clock / 110 + index * 2 + offset;
    const at = { x: FLAMES[index].x * width, y: FLAMES[index].y * width };
    if (index === 0) {
      const drift = (phase / 12) % 1;
      const smoke = { x: at.x + drift * 0.4, y: at.y - 0.7 * size - drift * 1.2 };
      const thinning = { scale: size * (0.25 + drift * 0.4), opacity: 0.8 * thereAndBack(drift) };
      stamp(graphics, pictures.sprite('smoke', 1.8), smoke, thinning);
    }
    const flicker = { scale: size * (0.85 + 0.12 * Math.sin(phase)), rotation: 0.1 * Math.sin(phase * 0.7) };
    stamp(graphics, pictures.sprite('flame', 1.1), at, { ...flicker, stands: true });
  }
}
