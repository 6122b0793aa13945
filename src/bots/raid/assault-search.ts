import type { Spot } from '../../ecs/raid/grid.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { stepsOfRaid } from '../../ecs/raid/work.ts';
import type { Random } from '../../ecs/random.ts';
import { best } from '../bot.ts';
import { type Assault, followAssault, PACE } from './assault.ts';
import { changedAssault } from './assault-changes.ts';
import {
  assaultFrom,
  assaultOn,
  frontsByPromise,
  type Survey,
  shoreByBarrels,
  surveyOf,
  withScout,
} from './assault-plans.ts';
import { squaredGap, standingBuildings } from './places.ts';
import { playOut } from './play-out.ts';

/** The fronts that are tried are at least this many cells apart. */
const FRONT_GAP = 4;
const STAR_SCORE = 1000;
/** The work of an ordinary raid, in the steps by which records are measured. */
const STEPS_A_RAID = 15_000_000;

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

/** An attack from each front. Where there are barrels, each is also tried after a scout has set them off. */
export function openingPlans(survey: Survey): Assault[] {
  const scoutAt = shoreByBarrels(survey);
  const plans = spacedFronts(survey).map((front) => assaultFrom(survey, front));
  if (!scoutAt) return plans;
  return [
    withScout(assaultFrom(survey, scoutAt), scoutAt),
    ...plans.flatMap((each) => [each, withScout(each, scoutAt)]),
  ];
}

/**
 * Spends up to half of its budget on choosing a front, and the rest on changes to the best plan so far. Where the
 * village names its aim, the second plan goes straight for that.
 */
export function searchAssault(setup: RaidSetup, random: Random, simulations: number): Assault {
  const survey = surveyOf(setup);
  const openings = openingPlans(survey);
  const aim = survey.buildings.find(({ kind }) => kind === setup.village.aim);
  // The share of the budget that is gone. A long raid on a crowded village uses up more than one raid's worth.
  let spent = 0;
  const tried = (plan: Assault): { plan: Assault; end: RaidView } => {
    const end = simulateAssault(setup, plan);
    spent += Math.max(1, stepsOfRaid(setup, end.units.length - 1, end.ticks) / STEPS_A_RAID) / simulations;
    return { plan, end };
  };
  let found = tried(openings[0]);
  if (aim && spent < 1 && !isSafe(found.end))
    found = best([tried(assaultOn(aim, survey, setup)), found], ({ end }) => marginOf(end));
  for (let count = 1; spent < 1 && !isSafe(found.end); count++) {
    const plan = (2 * spent < 1 && openings[count]) || changedAssault(found.plan, survey, random);
    found = best([tried(plan), found], ({ end }) => marginOf(end));
  }
  return found.plan;
}
