import { cellsIn } from '../systems/area-attack.ts';
import { COLUMN_STEPS, ROW_STEPS } from '../systems/movement.ts';
import { CELLS, UNREACHED } from './distance-field.ts';
import type { Hero } from './figures.ts';
import { COLUMNS, MAP, nearestSpot, type Spot } from './grid.ts';
import { type Stance, volleyArea } from './hero-blows.ts';
import {
  type Battlefield,
  type HeroRoute,
  nextStep,
  obstaclesIn,
  postsAgainst,
  routeTo,
  UNBREAKABLE,
} from './hero-route.ts';
import { groundCosts, type Structure } from './village.ts';

/** The King breaks through what is in his way, where that is quicker than going round. */
function stepCostsFor({ figures, hero, structures }: Battlefield, obstacles: HeroRoute['obstacles']): Int32Array {
  const { damage, speed } = figures.units[hero as Hero];
  return groundCosts(structures, figures).map((cost, cell) => {
    const obstacle = obstacles[cell];
    if (!obstacle) return cost;
    return hero === 'king' ? cost + Math.ceil(obstacle.health / damage) * speed : UNBREAKABLE;
  });
}

/**
 * The King's posts are the target's own cells, since he must break it to step there. The Queen's are at her range, and
 * she takes his only where the ground leaves her no room.
 */
function postsFor({ figures, hero }: Battlefield, target: Structure): Set<number> {
  return postsAgainst(figures, target, (stance) => [
    stance.row * COLUMNS + stance.column,
    ...(hero === 'queen' ? cellsIn(volleyArea(figures, stance), MAP) : []),
  ]);
}

function firstObstacleOn(route: HeroRoute, from: Stance): Structure | undefined {
  for (let stance = from, step = nextStep(route, stance); step; step = nextStep(route, stance)) {
    const { facing, obstacle } = step;
    if (obstacle) return obstacle;
    stance = { row: stance.row + ROW_STEPS[facing], column: stance.column + COLUMN_STEPS[facing], facing };
  }
  return undefined;
}

export interface ErrandRoute extends HeroRoute {
  /** Whether the hero has something to hit from the post at its end. */
  isAttack: boolean;
}

/** The way to a cell, or to the ground nearest it, or to attack what stands on it. */
export function errandRoute(battlefield: Battlefield, from: Stance, goal: Spot): ErrandRoute {
  const obstacles = obstaclesIn(battlefield);
  const stepCosts = stepCostsFor(battlefield, obstacles);
  const toward = (target: Structure | undefined): ErrandRoute => {
    const posts = new Int32Array(CELLS * 4).fill(UNREACHED);
    if (target) for (const post of postsFor(battlefield, target)) posts[post] = 0;
    else {
      const [row, column] = nearestSpot(goal, (down, across) => stepCosts[down * COLUMNS + across] === 1) ?? goal;
      posts.fill(0, (row * COLUMNS + column) * 4, (row * COLUMNS + column + 1) * 4);
    }
    return { ...routeTo(posts, stepCosts, obstacles), isAttack: Boolean(target) };
  };
  const route = toward(obstacles[goal[0] * COLUMNS + goal[1]]);
  // A Queen who is shut out stands off, and shoots her way in.
  const barrier = battlefield.hero === 'queen' && firstObstacleOn(route, from);
  return barrier ? toward(barrier) : route;
}

/** What the hero does next on a route. With no way to head and nothing to hit, he has arrived. */
export function nextOrder(route: ErrandRoute, stance: Stance): { heading: number | null; hasTarget: boolean } {
  const step = nextStep(route, stance);
  return { heading: step?.facing ?? null, hasTarget: step ? step.obstacle !== undefined : route.isAttack };
}
