import { activeOf, type DuelWorld, speciesOf } from '../../ecs/duel/world.ts';
import { boostsOf, dueToLose, edge } from './appraise.ts';

/** Weights, in points of health. */
const STANDING = 35;
const FOE_STANDING = 15;
const ACTIVE_EDGE = 6;
/** About how much health it costs to take one point of a foe's. */
const COST_OF_A_POINT = 0.8;
/** Shields and boosts end with the battle, so they count for no more than this share of what is still to be paid. */
const MOST_SAVED = 0.6;

/**
 * Against foes that follow patterns, the question is how much health a win will cost. This guesses the health that seat
 * 0 will have left, scaled to lie between −1 and 1.
 */
export function appraiseCost(world: DuelWorld): number {
  const { Health, Defence } = world.components;
  let [scale, kept, cost, saved] = [0, 0, 0, 0];
  for (const foe of world.teams[1]) {
    scale += 2 * (Health.max[foe] + FOE_STANDING);
    if (Health.current[foe] === 0) continue;
    const ailing = (dueToLose(world, foe) * (100 - (speciesOf(world, foe).hardiness ?? 0))) / 100;
    cost += COST_OF_A_POINT * (Math.max(1, Health.current[foe] - ailing) + Defence.shield[foe] + FOE_STANDING);
    saved -= boostsOf(world, foe);
  }
  for (const mate of world.teams[0]) {
    scale += Health.max[mate] + STANDING;
    if (Health.current[mate] === 0) continue;
    kept += Health.current[mate] + STANDING;
    saved += 0.7 * Defence.shield[mate] + boostsOf(world, mate) - dueToLose(world, mate);
  }
  saved += ACTIVE_EDGE * edge(world, activeOf(world, 0), activeOf(world, 1));
  const limit = MOST_SAVED * cost;
  return Math.max(-1, (kept - cost + Math.max(-limit, Math.min(limit, saved))) / scale);
}
