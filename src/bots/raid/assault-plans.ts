import { isInReach } from '../../ecs/raid/defences.ts';
import { BEAT, type Force, isBuilding, TICKS_A_SECOND, type Weapon } from '../../ecs/raid/figures.ts';
import { COLUMNS, type Spot } from '../../ecs/raid/grid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { Structure } from '../../ecs/raid/village.ts';
import type { Random } from '../../ecs/random.ts';
import { best } from '../bot.ts';
import type { Assault, Landing } from './assault.ts';
import { borderOf, spotOfPlace, squaredGap, stepsFrom } from './places.ts';

/** In seconds: tortoises draw the fire, sappers open the wall behind them, and healers come last. */
const LANDING_TIMES: [Force, number][] = [
  ['tortoise', 0],
  ['sapper', 2],
  ['monster', 2],
  ['barbarian', 2],
  ['archer', 2],
  ['balloon', 2],
  ['healer', 2],
];
const HERO_SECONDS = 2;
const RAGE_SECONDS = 8;
/** How long the army waits for barrels to burn out. */
const SCOUT_SECONDS = 5;

/** What plans are made from. It is worked out once for a village. */
export interface Survey {
  border: Spot[];
  buildings: Structure[];
  defences: (Structure & { weapon: Weapon })[];
}

export function surveyOf({ figures, village }: RaidSetup): Survey {
  const buildings = village.structures.filter(({ kind }) => isBuilding(kind));
  const defences = buildings.flatMap((each) => {
    const { weapon } = figures.structures[each.kind];
    return weapon ? [{ ...each, weapon }] : [];
  });
  return { border: borderOf(figures), buildings, defences };
}

function nearestTo(spot: Spot, structures: Structure[]): Spot {
  return spotOfPlace(best(structures, (each) => -squaredGap(spot, each)));
}

function covering({ defences }: Survey, spot: Spot): Survey['defences'] {
  return defences.filter((each) => isInReach(each.weapon.range, each.weapon.blindSpot, squaredGap(spot, each)));
}

function firstDefence({ buildings, defences }: Survey, front: Spot): Spot {
  return nearestTo(front, defences.length > 0 ? defences : buildings);
}

/** The border, from the cell where walkers reach a defence soonest and under the least fire. */
export function frontsByPromise(survey: Survey): Spot[] {
  const rated = survey.border.map((front) => {
    const [row, column] = firstDefence(survey, front);
    const fire = [...covering(survey, front), ...covering(survey, [row, column])]
      .filter(({ weapon }) => !weapon.sparesGround)
      .reduce((total, { weapon }) => total + (weapon.damage * BEAT) / weapon.reload, 0);
    return { front, cost: fire + squaredGap(front, { row, column }) };
  });
  return rated.sort((one, other) => one.cost - other.cost).map(({ front }) => front);
}

/** The whole army lands in good order at one place. Balloons wait if a harpoon covers their first target. */
export function assaultFrom(survey: Survey, front: Spot): Assault {
  const awaitsHarpoons = covering(survey, firstDefence(survey, front)).some(({ kind }) => kind === 'harpoon');
  const landings = LANDING_TIMES.map(
    ([troop, seconds]): Landing => ({
      troop,
      spots: [front],
      tick: seconds * TICKS_A_SECOND,
      ...(troop === 'balloon' && { awaitsHarpoons }),
    }),
  );
  return {
    landings,
    heroAt: HERO_SECONDS * TICKS_A_SECOND,
    heroGoal: nearestTo(front, survey.buildings),
    rageAt: RAGE_SECONDS * TICKS_A_SECOND,
  };
}

/** The army lands where the walk to one building is shortest, and the hero goes straight for that building. */
export function assaultOn(building: Structure, survey: Survey, { figures, village }: RaidSetup): Assault {
  const steps = stepsFrom(building, village.structures, figures);
  const front = best(survey.border, ([row, column]) => -steps[row * COLUMNS + column]);
  return { ...assaultFrom(survey, front), heroGoal: spotOfPlace(building), heroAt: 0 };
}

/** The same plan, put off until a lone archer has landed at `scoutAt` and done its work. */
export function withScout(plan: Assault, scoutAt: Spot): Assault {
  const delay = plan.scoutAt ? 0 : SCOUT_SECONDS * TICKS_A_SECOND;
  return {
    ...plan,
    scoutAt,
    landings: plan.landings.map((landing) => ({ ...landing, tick: landing.tick + delay })),
    heroAt: plan.heroAt + delay,
    rageAt: plan.rageAt === null ? null : plan.rageAt + delay,
  };
}

/** The cell of the border that is nearest to a barrel. Undefined where there is none. */
export function shoreByBarrels({ border, buildings }: Survey): Spot | undefined {
  const barrels = buildings.filter(({ kind }) => kind === 'barrel');
  if (barrels.length === 0) return undefined;
  return best(border, (spot) => -Math.min(...barrels.map((barrel) => squaredGap(spot, barrel))));
}

/** Everything goes in at one gate, in any order, and no spell is cast. */
export function carelessAssault(setup: RaidSetup, random: Random): Assault {
  const gate = random.pick(setup.figures.gates);
  const landings = random.shuffle(LANDING_TIMES).map(([troop]): Landing => ({ troop, spots: [gate], tick: 0 }));
  return { ...assaultFrom(surveyOf(setup), gate), landings, heroAt: 0, rageAt: null };
}

export function soundAssault(setup: RaidSetup): Assault {
  const survey = surveyOf(setup);
  return assaultFrom(survey, frontsByPromise(survey)[0]);
}
