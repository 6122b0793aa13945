import type { Spot } from '../../ecs/raid/grid.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Random } from '../../ecs/random.ts';
import { best } from '../bot.ts';
import { type Assault, followAssault, PACE } from './assault.ts';
import { changedAssault } from './assault-changes.ts';
import { assaultFrom, frontsByPromise, type Survey, surveyOf } from './assault-plans.ts';
import { squaredGap, standingBuildings } from './places.ts';
import { playOut } from './play-out.ts';

/** The fronts that are tried are at least this many cells apart. */
const FRONT_GAP = 4;
const STAR_SCORE = 1000;

/** The view at the end of the raid. */
export function simulateAssault(setup: RaidSetup, plan: Assault): RaidView {
  return raid.view(
    playOut(setup, (view) => followAssault(plan, view), PACE),
    0,
  );
}

/** Rises with the stars and falls with the buildings' health left. A razing is better the more raiders outlive it. */
export function marginOf(end: RaidView): number {
  const healthOf = (all: { health: number }[]): number => all.reduce((total, { health }) => total + health, 0);
  return STAR_SCORE * end.stars + (end.stars === 3 ? healthOf(end.units) : -healthOf(standingBuildings(end)));
}

/** Places all round the shore, the most promising first. */
export function spacedFronts(survey: Survey): Spot[] {
  const fronts: Spot[] = [];
  for (const [row, column] of frontsByPromise(survey))
    if (fronts.every((front) => squaredGap(front, { row, column }) >= FRONT_GAP * FRONT_GAP))
      fronts.push([row, column]);
  return fronts;
}

/** A razing that leaves half the raiders standing has enough in hand for the traps that the search cannot see. */
function isSafe({ stars, units }: RaidView): boolean {
  return stars === 3 && 2 * units.filter(({ health }) => health > 0).length >= units.length;
}

/** Spends up to a third of its raids on choosing a front, and the rest on changes to the best plan so far. */
export function searchAssault(setup: RaidSetup, random: Random, simulations: number): Assault {
  const survey = surveyOf(setup);
  const fronts = spacedFronts(survey).slice(0, Math.ceil(simulations / 3));
  const tried = (plan: Assault): { plan: Assault; end: RaidView } => ({ plan, end: simulateAssault(setup, plan) });
  let found = tried(assaultFrom(survey, fronts[0]));
  for (let count = 1; count < simulations && !isSafe(found.end); count++) {
    const plan = fronts[count] ? assaultFrom(survey, fronts[count]) : changedAssault(found.plan, survey, random);
    found = best([tried(plan), found], ({ end }) => marginOf(end));
  }
  return found.plan;
}
