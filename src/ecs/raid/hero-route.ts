import { CELLS, NEIGHBOURS, spread, UNREACHED } from './distance-field.ts';
import type { Figures, UnitKind } from './figures.ts';
import { COLUMNS } from './grid.ts';
import type { Stance } from './hero-blows.ts';
import { cellsOf, type Structure } from './village.ts';

/** The cost of stepping onto a structure for the Queen, who cannot break one from beside it. */
export const UNBREAKABLE = 1_000_000;

type Standing = Structure & { health: number };

export interface Battlefield {
  figures: Figures;
  hero: UnitKind;
  structures: Standing[];
}

/** A post is a cell and a facing to stop at, and is numbered cell × 4 + facing. */
export interface HeroRoute {
  /** By post: the cost of stopping there, or `UNREACHED`. */
  posts: Int32Array;
  /** By cell: the cost of stepping onto it, and of going on from it to the best post. */
  stepCosts: Int32Array;
  field: Int32Array;
  /** By cell: what stands in the way. */
  obstacles: (Standing | undefined)[];
}

export function obstaclesIn({ figures, structures }: Battlefield): HeroRoute['obstacles'] {
  const obstacles = new Array(CELLS);
  for (const structure of structures.filter(({ kind, health }) => health > 0 && kind !== 'pool')) {
    for (const [row, column] of cellsOf(structure, figures)) obstacles[row * COLUMNS + column] = structure;
  }
  return obstacles;
}

/**
 * The posts from which a blow hits a structure. Every blow is symmetrical, so these are the cells that the same blow
 * would cover if it were struck from the structure, facing the other way.
 */
export function postsAgainst(
  figures: Figures,
  structure: Structure,
  blowFrom: (stance: Stance) => number[],
): Set<number> {
  const posts = new Set<number>();
  for (const [row, column] of cellsOf(structure, figures)) {
    for (let facing = 0; facing < 4; facing++) {
      for (const cell of blowFrom({ row, column, facing: facing ^ 2 })) posts.add(cell * 4 + facing);
    }
  }
  return posts;
}

/** The hero reaches a post by stepping onto its cell in the direction of its facing. */
export function routeTo(posts: Int32Array, stepCosts: Int32Array, obstacles: HeroRoute['obstacles']): HeroRoute {
  const field = new Int32Array(CELLS).fill(UNREACHED);
  for (let post = 0; post < posts.length; post++) {
    const from = NEIGHBOURS[post ^ 2];
    if (from >= 0 && posts[post] < UNREACHED) field[from] = Math.min(field[from], posts[post] + stepCosts[post >> 2]);
  }
  return { posts, stepCosts, obstacles, field: spread(field, stepCosts) };
}

/** The facing of the next step, or null where no step leads to a better post. A step may meet an obstacle. */
export function nextStep(
  { posts, stepCosts, field, obstacles }: HeroRoute,
  stance: Stance,
): { facing: number; obstacle: Standing | undefined } | null {
  const cell = stance.row * COLUMNS + stance.column;
  let way: number | null = null;
  let least = posts[cell * 4 + stance.facing];
  for (let facing = 0; facing < 4; facing++) {
    const next = NEIGHBOURS[cell * 4 + facing];
    const cost = next < 0 ? least : stepCosts[next] + Math.min(field[next], posts[next * 4 + facing]);
    if (cost < least) [way, least] = [facing, cost];
  }
  return way === null ? null : { facing: way, obstacle: obstacles[NEIGHBOURS[cell * 4 + way]] };
}
