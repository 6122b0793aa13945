import { Vector, vec } from 'excalibur';
import { burst, drift, showParticles } from '../effects.ts';
import { type Particle, particleOfType } from '../particles.ts';
import type { Sound } from '../sound.ts';
import type { Stage } from '../stage.ts';
import { easeOut, thereAndBack } from '../timeline.ts';

const FLIGHT_MS = 420;
/** The share of the flight that passes before the last particle sets out. */
const STAGGER = 0.4;

/** Where a particle is. `way` runs from 0 at the attacker to 1 at its target, and `offset` is in body sizes. */
interface Placing {
  way: number;
  offset: Vector;
  scale: number;
  turn: number;
}

type Landing = (stage: Stage, particle: Particle, centre: Vector, radius: number) => Promise<void>;

/** How the attacks of one type look and sound. */
interface AttackStyle {
  sound: Sound;
  count: number;
  /** Places a particle that has made `t` of its flight, from 0 to 1. */
  fly(t: number, index: number): Placing;
  land: Landing;
}

/** Throws particles up, and lets them fall. */
const splash: Landing = (stage, particle, centre, radius) =>
  showParticles(stage, { particle, size: radius * 0.35, count: 9, duration: 560 }, (index, t) => {
    const height = 3 + Math.sin(index * 2.4);
    return { at: centre.add(vec((index / 4 - 1) * t, t * (4 * t - height)).scale(radius)), scale: 1 - t ** 4 };
  });

/** Spins particles round a body. */
const whirl: Landing = (stage, particle, centre, radius) =>
  showParticles(stage, { particle, size: radius * 0.4, count: 8, duration: 560 }, (index, t) => {
    const turn = (index / 4) * Math.PI + t * 5;
    return { at: centre.add(Vector.fromAngle(turn).scale(radius * easeOut(t))), scale: 1 - t ** 3, turn };
  });

/** Rolls particles away along the ground. */
const scatter: Landing = (stage, particle, centre, radius) =>
  showParticles(stage, { particle, size: radius * 0.35, count: 6, duration: 560 }, (index, t) => {
    const reach = (index / 2.5 - 1) * easeOut(t);
    const bounce = Math.abs(Math.cos(t * (4 + (index % 3) * 2))) * (1 - t);
    return { at: centre.add(vec(reach * 1.2, 0.7 - bounce).scale(radius)), scale: 1 - t ** 4, turn: reach * 6 };
  });

/** A few stars in a low arc, for a type that a player has made up, or none. */
const PLAIN: AttackStyle = {
  sound: 'throw',
  count: 3,
  fly: (t, index) => ({ way: t, offset: vec(0, -0.3 * thereAndBack(t)), scale: 1 - index * 0.25, turn: t * 5 }),
  land: burst,
};

/** By the particle of each type. */
const STYLES: Partial<Record<Particle, AttackStyle>> = {
  // A straight jet that widens.
  flame: {
    sound: 'fire',
    count: 10,
    fly: (t, index) => ({ way: t, offset: vec(0, 0.16 * t * Math.sin(index * 2.4)), scale: 0.4 + t, turn: 0 }),
    land: drift,
  },
  // A stream in a high arc.
  drop: {
    sound: 'water',
    count: 9,
    fly: (t, index) => ({ way: t, offset: vec(0, -0.6 * thereAndBack(t)), scale: index % 2 ? 0.6 : 0.9, turn: 0 }),
    land: splash,
  },
  // Two strands that wind round each other.
  leaf: {
    sound: 'grass',
    count: 8,
    fly(t, index) {
      const turn = (t * 3 + index) * Math.PI;
      return { way: t, offset: Vector.fromAngle(turn).scale(0.32 * thereAndBack(t)), scale: 0.8, turn };
    },
    land: whirl,
  },
  // A flickering zigzag, which stays where it strikes.
  bolt: {
    sound: 'electric',
    count: 7,
    fly(t, index) {
      const side = (index + Math.floor(t * 4)) % 2 ? 1 : -1;
      return { way: (index + 1) / 7, offset: vec(0.07, 0.1).scale(side), scale: 1.2, turn: side * 0.6 };
    },
    land: burst,
  },
  // Boulders that drop from above the target.
  rock: {
    sound: 'stone',
    count: 3,
    fly: (t, index) => ({
      way: 1,
      offset: vec((index - 1) * 0.22, 0.9 * (t * t - 1)),
      scale: 1.4,
      turn: t * 2 + index,
    }),
    land: scatter,
  },
};

type Attack = AttackStyle & { particle: Particle };

export function attackStyleOf(type: string | undefined): Attack {
  const particle = particleOfType(type);
  return { particle, ...(STYLES[particle] ?? PLAIN) };
}

/** Sends the particles out one after another. `size` is that of the target's body. */
export function flyAttack(stage: Stage, attack: Attack, from: Vector, to: Vector, size: number): Promise<void> {
  const { particle, count, fly } = attack;
  return showParticles(stage, { particle, size: size * 0.3, count, duration: FLIGHT_MS }, (index, progress) => {
    const t = (progress - (STAGGER * index) / (count - 1)) / (1 - STAGGER);
    const { way, offset, scale, turn } = fly(Math.min(1, t), index);
    return { at: from.lerp(to, way).add(offset.scale(size)), scale: t > 0 ? scale : 0, turn };
  });
}
