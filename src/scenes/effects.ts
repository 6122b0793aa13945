import { Vector, vec } from 'excalibur';
import { INK } from './palette.ts';
import { type Particle, particlePicture } from './particles.ts';
import type { Stage } from './stage.ts';
import { easeOut, pop, thereAndBack } from './timeline.ts';

const EFFECT_LAYER = 1000;
const LABEL_LAYER = 1001;

let labelsShown = 0;

/** Shows `count` particles for a while. `place` gives each one's position from its number and the progress. */
export async function showParticles(
  stage: Stage,
  { particle, size, count, duration }: { particle: Particle; size: number; count: number; duration: number },
  place: (index: number, progress: number) => { at: Vector; scale: number; turn?: number },
): Promise<void> {
  if (stage.animation.reducesMotion() || stage.animation.pace() === 0) return;
  const picture = particlePicture(stage, particle, Math.round(size));
  const actors = Array.from({ length: count }, () => stage.add(picture, { z: EFFECT_LAYER }));
  await stage.animate(duration, (progress) => {
    for (const [index, actor] of actors.entries()) {
      const { at, scale, turn = 0 } = place(index, progress);
      actor.pos = at;
      actor.scale = Vector.One.scale(Math.max(0.01, scale));
      actor.rotation = turn;
    }
  });
  for (const actor of actors) stage.remove(actor);
}

export function burst(stage: Stage, particle: Particle, centre: Vector, radius: number, count = 9): Promise<void> {
  return showParticles(stage, { particle, size: radius * 0.4, count, duration: 480 }, (index, progress) => {
    const reach = radius * easeOut(progress) * (index % 2 ? 1 : 0.7);
    const at = centre.add(Vector.fromAngle((index / count) * 2 * Math.PI + 0.4).scale(reach));
    return { at, scale: 1 - progress ** 2, turn: progress * (index - count / 2) };
  });
}

/** Moves particles up across a body. Down arrows move down instead. */
export function drift(stage: Stage, particle: Particle, centre: Vector, radius: number): Promise<void> {
  const direction = particle === 'down' ? 1 : -1;
  return showParticles(stage, { particle, size: radius * 0.45, count: 6, duration: 620 }, (index, progress) => {
    const rise = (progress - 0.5 + ((index * 5) % 3) * 0.2 - 0.2) * radius * 1.3 * direction;
    return { at: centre.add(vec((index / 2.5 - 1) * radius * 0.8, rise)), scale: thereAndBack(progress) };
  });
}

/** Shows a number or a few words that rise and fade, moved in from the stage's edge so that they are not cut off. */
export async function floatLabel(stage: Stage, words: string, colour: string, at: Vector, size: number): Promise<void> {
  if (stage.animation.pace() === 0) return;
  const name = `label ${labelsShown++}`;
  const width = size * (words.length * 0.6 + 1);
  const picture = stage.picture(name, width, size * 1.6, (context) => {
    context.font = `${size}px "Lilita One"`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.strokeStyle = INK;
    context.lineWidth = size / 4;
    context.strokeText(words, width / 2, size * 0.8);
    context.fillStyle = colour;
    context.fillText(words, width / 2, size * 0.8);
  });
  const x = Math.min(Math.max(at.x, width * 0.4), stage.width - width * 0.4);
  const actor = stage.add(picture, { z: LABEL_LAYER });
  await stage.animate(1000, (progress) => {
    const reducesMotion = stage.animation.reducesMotion();
    actor.pos = vec(x, at.y - (reducesMotion ? 0 : easeOut(progress) * 28));
    actor.scale = Vector.One.scale(reducesMotion ? 1 : Math.max(0.01, pop(Math.min(1, progress * 5))));
    actor.graphics.opacity = Math.min(1, (1 - progress) * 5);
  });
  stage.remove(actor);
  stage.discard(name);
}
