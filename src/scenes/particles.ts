import { DANGER, ELECTRIC, FIRE, GRASS, INK, MAGIC, PANEL, STONE, WATER } from './palette.ts';
import type { Picture } from './picture.ts';
import type { Stage } from './stage.ts';

const BOX = 32;
const ARROW_UP = 'M16 3L28 16H21V29H11V16H4Z';

/** The small shapes of projectiles and particles, each an outline in a box of 32 and a colour. */
const PARTICLES = {
  flame: ['M17 2C18 9 27 12 27 20A11 10 0 0 1 5 20C5 15 8 13 10 10C11 13 12 14 13 14C13 9 14 5 17 2Z', FIRE],
  drop: ['M16 2C20 9 26 14 26 20A10 10 0 0 1 6 20C6 14 12 9 16 2Z', WATER],
  leaf: ['M4 28C2 12 12 3 29 3C29 20 20 30 4 28L18 14Z', GRASS],
  bolt: ['M19 2L5 19H14L12 30L27 12H18Z', ELECTRIC],
  rock: ['M11 4L23 5L29 16L23 28L9 27L3 15ZM11 4L14 13L3 15L14 13ZM14 13L21 19L29 16L21 19Z', STONE],
  star: ['M16 2L20 12L30 16L20 20L16 30L12 20L2 16L12 12Z', PANEL],
  foam: ['M6 16A10 10 0 1 0 26 16A10 10 0 1 0 6 16Z', PANEL],
  cross: ['M12 4H20V12H28V20H20V28H12V20H4V12H12Z', GRASS],
  shield: ['M16 3L27 7C27 19 23 26 16 29C9 26 5 19 5 7Z', WATER],
  plaster: ['M3 21L21 3Q26 1 29 11L11 29Q1 27 3 21ZM10 14L18 22M14 10L22 18', PANEL],
  bomb: ['M4 19A10 10 0 1 0 24 19A10 10 0 1 0 4 19ZM19 10Q22 2 29 5Q22 2 19 10Z', DANGER],
  anchor: ['M13 2H19V7H24V12H19V23Q24 22 25 17L30 20Q27 30 16 30Q5 30 2 20L7 17Q8 22 13 23V12H8V7H13Z', STONE],
  skull: ['M16 3C2 3 0 19 9 22V29H23V22C32 19 30 3 16 3ZM11 14V16M21 14V16M14 25V29M18 25V29', MAGIC],
  crown: ['M5 26L2 9L10 15L16 5L22 15L30 9L27 26Z', ELECTRIC],
  up: [ARROW_UP, ELECTRIC],
  down: ['M16 29L28 16H21V3H11V16H4Z', DANGER],
} as const;

export type Particle = keyof typeof PARTICLES;

const PARTICLE_OF_TYPE = new Map<string | undefined, Particle>([
  ['Fire', 'flame'],
  ['Water', 'drop'],
  ['Grass', 'leaf'],
  ['Electric', 'bolt'],
  ['Stone', 'rock'],
]);

export function particleOfType(type: string | undefined): Particle {
  return PARTICLE_OF_TYPE.get(type) ?? 'star';
}

export function paintParticle(context: CanvasRenderingContext2D, particle: Particle, size: number): void {
  const [outline, colour] = PARTICLES[particle];
  const path = new Path2D(outline);
  context.scale(size / BOX, size / BOX);
  context.fillStyle = colour;
  context.strokeStyle = INK;
  context.lineWidth = 2.5;
  context.fill(path);
  context.stroke(path);
}

export function particlePicture(stage: Stage, particle: Particle, size: number): Picture {
  return stage.picture(`particle ${particle} ${size}`, size, size, (context) => paintParticle(context, particle, size));
}
