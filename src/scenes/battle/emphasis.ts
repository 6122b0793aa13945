// Effects on the whole scene, for its biggest moments.
import { Vector, vec } from 'excalibur';
import { ELECTRIC, INK } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { thereAndBack } from '../timeline.ts';

const RAYS = 12;
const SHAKE_MS = 320;
const SHAKE_PIXELS = 9;
const BUZZ_MS = 45;

/** Darkens the ground, with rays that spread from a point. It only fades, so it suits reduced motion too. */
export async function spotlight(stage: Stage, { x, y }: Vector, duration: number): Promise<void> {
  if (stage.animation.pace() === 0) return;
  const { width, height } = stage;
  const paint = (context: CanvasRenderingContext2D): void => {
    const reach = Math.min(width, height);
    const glow = context.createRadialGradient(x, y, 0, x, y, reach);
    glow.addColorStop(0.15, ELECTRIC);
    glow.addColorStop(1, `${ELECTRIC}00`);
    context.fillStyle = `${INK}D0`;
    context.fillRect(0, 0, width, height);
    context.fillStyle = glow;
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (ray / RAYS) * 2 * Math.PI;
      context.moveTo(x, y);
      context.arc(x, y, reach, angle, angle + Math.PI / RAYS);
    }
    context.fill();
  };
  const name = `spotlight ${x} ${y}`;
  const actor = stage.add(stage.picture(name, width, height, paint, 1), { anchor: Vector.Zero, z: 0 });
  await stage.animate(duration, (progress) => {
    actor.graphics.opacity = Math.min(1, 2.5 * thereAndBack(progress));
  });
  stage.remove(actor);
}

/** Shakes the scene, and buzzes a phone. */
export async function shake(stage: Stage): Promise<void> {
  if (stage.animation.reducesMotion() || stage.animation.pace() === 0) return;
  // Safari cannot buzz, and Chrome logs an error if it is asked to before the first tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  const middle = vec(stage.width / 2, stage.height / 2);
  await stage.animate(SHAKE_MS, (progress) => {
    const reach = SHAKE_PIXELS * (1 - progress);
    // The zoom keeps the edge of the ground out of sight.
    const zoom = 1 / (1 - reach / Math.min(middle.x, middle.y));
    stage.centreOn(middle.add(vec(Math.cos(progress * 28), Math.sin(progress * 19)).scale(reach)), zoom);
  });
}
