import { Vector, vec } from 'excalibur';
import type { Attacker, RaidEvent } from '../../ecs/raid/events.ts';
import { isBuilding, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Area } from '../../ecs/systems/area-attack.ts';
import { burst, drift } from '../effects.ts';
import { ELECTRIC, FIRE, MAGIC, PANEL } from '../palette.ts';
import { particlePicture } from '../particles.ts';
import { playSound, type Sound } from '../sound.ts';
import { easeOut, thereAndBack } from '../timeline.ts';
import { centreOf, type DrawContext, LAYERS } from './tokens.ts';

/** The rules land most missiles at once. They are drawn in flight for this long all the same. */
const QUICKEST_FLIGHT_MS = 170;
/** The same sound is not played twice within this long, since a crowd of troops would be too loud. */
const LEAST_REPEAT_MS = 160;

const MISSILES: Partial<Record<Attacker, string>> = {
  archer: 'arrow',
  queen: 'arrow',
  cannon: 'ball',
  mortar: 'ball',
  balloon: 'ball',
  tower: 'bubble',
};
const BLAST_COLOURS: Partial<Record<Attacker, string>> = { king: PANEL, queen: ELECTRIC, tower: MAGIC };

const lastPlayed = new Map<Sound, number>();

function sound(name: Sound): void {
  if (performance.now() - (lastPlayed.get(name) ?? 0) < LEAST_REPEAT_MS) return;
  lastPlayed.set(name, performance.now());
  playSound(name);
}

async function fly(
  { stage, cell, sprite }: DrawContext,
  missile: string,
  from: Vector,
  to: Vector,
  flight: number,
): Promise<void> {
  const size = Math.round(Math.max(11, cell * (missile === 'arrow' ? 1.3 : 0.7)) * (flight > 0 ? 1.6 : 1));
  const actor = stage.add(missile === 'bubble' ? particlePicture(stage, missile, size) : sprite(missile, size), {
    z: LAYERS.bar,
  });
  actor.rotation = to.sub(from).toAngle();
  await stage.animate(Math.max(QUICKEST_FLIGHT_MS, (1000 * flight) / TICKS_A_SECOND), (progress) => {
    actor.pos = from.lerp(to, progress).sub(vec(0, cell * (0.5 + thereAndBack(progress) * (flight > 0 ? 4 : 0.5))));
  });
  stage.remove(actor);
}

async function flash(
  { stage, cell }: DrawContext,
  { row, column, reach, isRound }: Area,
  colour: string,
): Promise<void> {
  const side = (2 * reach + 1) * cell;
  const picture = stage.picture(`area ${reach} ${isRound} ${colour}`, side, side, (context) => {
    context.roundRect(2, 2, side - 4, side - 4, isRound ? side / 2 : cell / 2);
    context.fillStyle = `${colour}70`;
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = 3;
    context.stroke();
  });
  const actor = stage.add(picture, { pos: centreOf(row, column, cell), z: LAYERS.flying - 1 });
  await stage.animate(380, (progress) => {
    actor.scale = Vector.One.scale(stage.animation.reducesMotion() ? 1 : 0.5 + 0.5 * easeOut(progress));
    actor.graphics.opacity = 1 - progress ** 2;
  });
  stage.remove(actor);
}

/** Animates one event and plays its sound. `living` has the living units' positions, where a spell is shown. */
export function showEvent(draw: DrawContext, event: RaidEvent, living: Vector[]): void {
  const { stage, cell } = draw;
  const radius = Math.max(20, cell * 1.8);
  switch (event.kind) {
    case 'deployed':
      sound('enter');
      burst(stage, 'foam', centreOf(...event.at, cell), radius, 5);
      break;
    case 'spell':
      sound(event.spell === 'heal' ? 'heal' : 'boost');
      for (const at of living)
        drift(stage, event.spell === 'heal' ? 'cross' : 'bubble', at.sub(vec(0, radius / 2)), radius);
      break;
    case 'shot': {
      const missile = MISSILES[event.by];
      sound(missile ? 'throw' : 'weak');
      if (missile && !stage.animation.reducesMotion())
        fly(draw, missile, centreOf(...event.from, cell), centreOf(...event.to, cell), event.flight);
      break;
    }
    case 'blast':
      sound('hit');
      flash(draw, event.area, BLAST_COLOURS[event.by] ?? FIRE);
      break;
    case 'destroyed':
      sound(isBuilding(event.structure) ? 'strong' : 'hit');
      burst(stage, 'rock', centreOf(...event.at, cell), radius * (isBuilding(event.structure) ? 1.5 : 0.8), 7);
      break;
    case 'fell':
      sound('fall');
      burst(stage, 'star', centreOf(...event.at, cell), radius, 5);
  }
}
