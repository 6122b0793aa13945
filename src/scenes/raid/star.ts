import { CoordPlane, easeInBack, vec } from 'excalibur';
import { ELECTRIC } from '../palette.ts';
import { playSound } from '../sound.ts';
import { type DrawContext, LAYERS } from './draw-context.ts';

/** A star's width in pixels, unless that is more than this share of the stage's height. */
const SIZE = { pixels: 96, share: 0.17 };
const TIMES = { land: 260, bounce: 90, stay: 850, leave: 380 };

/** A star drops onto the screen, in the first, second or third place of a row, and then flies up to the score. */
export function landStar(
  { stage, effects, reducesMotion }: DrawContext,
  drawing: HTMLImageElement,
  number: number,
  top: number,
): void {
  const size = Math.min(SIZE.pixels, SIZE.share * stage.height);
  const picture = stage.picture('earned star', 2 * size, 2 * size, (context) => {
    const glow = context.createRadialGradient(size, size, size / 4, size, size, size);
    glow.addColorStop(0, '#FFFFFFE0');
    glow.addColorStop(1, `${ELECTRIC}00`);
    context.fillStyle = glow;
    for (let ray = 0; ray < 10; ray++) {
      context.moveTo(size, size);
      context.arc(size, size, size, (ray * Math.PI) / 5, ((ray + 0.55) * Math.PI) / 5);
    }
    context.fill();
    context.drawImage(drawing, size / 2, size / 2, size, size);
  });
  const pos = vec(stage.width / 2 + (number - 2) * size * 0.85, top + size * 0.85);
  const star = stage.add(picture, { pos, z: LAYERS.bars + 1 });
  star.transform.coordPlane = CoordPlane.Screen;
  playSound('star');
  if (reducesMotion) {
    star.actions.delay(TIMES.stay).fade(0, TIMES.leave);
  } else {
    star.scale = vec(2.4, 2.4);
    star.actions
      .scaleTo({ scale: vec(0.85, 0.85), duration: TIMES.land })
      .scaleTo({ scale: vec(1, 1), duration: TIMES.bounce })
      .delay(TIMES.stay)
      .moveTo({ pos: vec(pos.x, -size), duration: TIMES.leave, easing: easeInBack });
  }
  effects.removeAfter(TIMES.land + TIMES.bounce + TIMES.stay + TIMES.leave, star);
}
