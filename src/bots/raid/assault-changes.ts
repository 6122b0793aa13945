import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { Random } from '../../ecs/random.ts';
import type { Assault, Landing } from './assault.ts';
import type { Survey } from './assault-plans.ts';
import { spotOfPlace, squaredGap } from './places.ts';

const DELAYS = [0, 1, 2, 4, 6, 9, 13, 18].map((seconds) => seconds * TICKS_A_SECOND);

/** A cell of the border within `reach` of a spot that is on it. */
export function borderNear({ border }: Survey, spot: Spot, reach: number, random: Random): Spot {
  return random.pick(border.filter(([row, column]) => squaredGap(spot, { row, column }) <= reach * reach));
}

/** Alters each landing with a chance of one in `odds`. */
function withLandings(plan: Assault, random: Random, odds: number, alter: (landing: Landing) => object): Assault {
  const landings = plan.landings.map((each) => (random.below(odds) === 0 ? { ...each, ...alter(each) } : each));
  return { ...plan, landings };
}

type Change = (plan: Assault, survey: Survey, random: Random) => Assault;

const shiftAlongShore: Change = (plan, survey, random) => {
  const [from] = random.pick(plan.landings).spots;
  const to = borderNear(survey, from, 4, random);
  return withLandings(plan, random, 1, ({ spots }) => ({ spots: spots.map((spot) => (spot === from ? to : spot)) }));
};

const moveSomeTroops: Change = (plan, { border }, random) => {
  const spots = [random.pick(border)];
  return withLandings(plan, random, 3, () => ({ spots }));
};

const addFront: Change = (plan, survey, random) => {
  const front = borderNear(survey, random.pick(plan.landings).spots[0], random.pick([6, 12, 60]), random);
  return withLandings(plan, random, random.pick([1, 2]), ({ spots }) => ({ spots: [...spots.slice(0, 3), front] }));
};

const retime: Change = (plan, _, random) =>
  withLandings(plan, random, 3, ({ troop }) => ({
    tick: random.pick(DELAYS),
    awaitsHarpoons: troop === 'balloon' && random.below(2) === 0,
  }));

const redirectHero: Change = (plan, { buildings }, random) => ({
  ...plan,
  heroAt: random.pick(DELAYS),
  heroGoal: random.below(2) === 0 ? plan.heroGoal : spotOfPlace(random.pick(buildings)),
});

const retimeRage: Change = (plan, _, random) => ({ ...plan, rageAt: random.pick(DELAYS) + random.pick(DELAYS) });

/** The plan, with one thing about it changed at random. */
export function changedAssault(plan: Assault, survey: Survey, random: Random): Assault {
  const change = random.pick([shiftAlongShore, moveSomeTroops, addFront, retime, redirectHero, retimeRage]);
  return change(plan, survey, random);
}
