import type { Particle } from '../particles.ts';

/** How a monster is faring. Every drawing shows it in the same way, by posture and by marks. */
export interface Condition {
  isHurt: boolean;
  /** A mark for each kind of harmful status. */
  ailments: Particle[];
  hasWon: boolean;
}

export const WELL: Condition = { isHurt: false, ailments: [], hasWon: false };

/** `slump` flattens the body. `lean` is toward the foe, and `sway` is added to it with each breath, both in radians. */
interface Posture {
  slump: number;
  lean: number;
  sway: number;
  breathMs: number;
}

export function postureOf({ isHurt, ailments, hasWon }: Condition): Posture {
  if (hasWon) return { slump: -0.06, lean: -0.06, sway: 0, breathMs: 1800 };
  const sway = ailments.length > 0 ? 0.05 : 0;
  if (isHurt) return { slump: 0.08, lean: 0.13, sway, breathMs: 1100 };
  return ailments.length > 0
    ? { slump: 0.04, lean: -0.11, sway, breathMs: 2000 }
    : { slump: 0, lean: 0, sway, breathMs: 2600 };
}

export function marksOf({ isHurt, ailments, hasWon }: Condition): Particle[] {
  if (hasWon) return ['star', 'crown', 'star'];
  return isHurt ? ['plaster', ...ailments] : ailments;
}
