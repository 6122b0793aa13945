import type { Entity, World } from '../world.ts';

/** Each is a quarter turn clockwise from the last. */
export const FACINGS = ['right', 'down', 'left', 'up'] as const;
export type Facing = (typeof FACINGS)[number];

/** How far one step moves, by facing. */
export const ROW_STEPS = [0, 1, 0, -1];
export const COLUMN_STEPS = [1, 0, -1, 0];

/**
 * Builds a mover's stride by one tick at `speed`, and returns whether a step of `length` is due. What is left over
 * after a step carries to the next. A mover that stands still is kept just short of a step, so it sets off at once.
 */
export function buildStride(
  { components: { Motion } }: World<'Motion'>,
  mover: Entity,
  speed: number,
  length: number,
): boolean {
  if (Motion.stride[mover] >= length) Motion.stride[mover] = length - speed;
  Motion.stride[mover] += speed;
  return Motion.stride[mover] >= length;
}

/** Moves one cell, never diagonally, and spends that much stride. */
export function step(
  { components: { Motion, Position } }: World<'Motion' | 'Position'>,
  mover: Entity,
  facing: number,
  length: number,
): void {
  Motion.facing[mover] = facing;
  Motion.stride[mover] -= length;
  Position.row[mover] += ROW_STEPS[facing];
  Position.column[mover] += COLUMN_STEPS[facing];
}
