import { best } from '../../../src/bots/bot.ts';
import type { Assault } from '../../../src/bots/raid/assault.ts';
import { changedAssault } from '../../../src/bots/raid/assault-changes.ts';
import { type Survey, surveyOf } from '../../../src/bots/raid/assault-plans.ts';
import { openingPlans, simulateAssault } from '../../../src/bots/raid/assault-search.ts';
import { standingBuildings } from '../../../src/bots/raid/places.ts';
import { placesTaken, spaceOf, withEveryTroop } from '../../../src/ecs/raid/army.ts';
import { CONQUEST } from '../../../src/ecs/raid/conquest.ts';
import { type Army, TICKS_A_SECOND, type Troop } from '../../../src/ecs/raid/figures.ts';
import { TROOPS } from '../../../src/ecs/raid/kinds.ts';
import { setUpRaid } from '../../../src/ecs/raid/options.ts';
import type { RaidSetup } from '../../../src/ecs/raid/setup.ts';
import type { RaidView } from '../../../src/ecs/raid/view.ts';
import { createRandom, type Random } from '../../../src/ecs/random.ts';
import { assaultFor, IDEAS } from './ideas.ts';
import { playUnsteadily } from './unsteady.ts';

const RANDOM_ARMIES = 12;
const CHANGES = 110;
/** The unsteady raids by which an army and its plan are rated, so that a lucky one does not win. */
const RAIDS = 3;

export interface RatedArmy {
  army: Army;
  plan: Assault;
  /** Means over the raids. */
  stars: number;
  seconds: number;
  score: number;
}

/** The troops that a player has on first coming to a village. */
export function troopsOpenAt(village: number): Troop[] {
  return TROOPS.filter((troop) => CONQUEST.findIndex(({ opens }) => opens === troop) < village);
}

/** As raids between friends are ranked: by stars, then by how little is left standing, and then by speed. */
function scoreOf(end: RaidView): number {
  const left = standingBuildings(end).reduce((total, { health }) => total + health, 0);
  return 10_000 * end.stars - (end.stars === 3 ? end.ticks : end.figures.timeLimit + left);
}

/** Fills what is free of the camp with the wanted troops, drawn at random, and any last places with barbarians. */
function filled(army: Army, camp: number, wanted: Troop[], random: Random): Army {
  const full = withEveryTroop(army);
  for (let free = camp - placesTaken(full); free > 0; free = camp - placesTaken(full)) {
    const fitting = wanted.filter((troop) => spaceOf(troop) <= free);
    full[fitting.length > 0 ? random.pick(fitting) : 'barbarian']++;
  }
  return full;
}

/** Some of one troop make way for another. */
function changedArmy(army: Army, camp: number, troops: Troop[], random: Random): Army {
  const leaving = random.pick(troops.filter((troop) => army[troop]));
  const joining = random.pick(troops.filter((troop) => troop !== leaving));
  const count = Math.ceil(Math.max(spaceOf(joining), 1 + random.below(6)) / spaceOf(leaving));
  return filled({ ...army, [leaving]: Math.max(0, (army[leaving] ?? 0) - count) }, camp, [joining], random);
}

function withArmy(setup: RaidSetup, army: Army): RaidSetup {
  return { ...setup, figures: { ...setup.figures, army } };
}

function rate(setup: RaidSetup, survey: Survey, army: Army, plan: Assault, seed: number): RatedArmy {
  const ends = Array.from({ length: RAIDS }, (_, index) =>
    playUnsteadily(withArmy(setup, army), survey, plan, createRandom(seed, index)),
  );
  const meanOf = (figure: (end: RaidView) => number): number =>
    ends.reduce((total, end) => total + figure(end), 0) / RAIDS;
  return {
    army,
    plan,
    stars: meanOf(({ stars }) => stars),
    seconds: meanOf(({ ticks }) => ticks / TICKS_A_SECOND),
    score: meanOf(scoreOf),
  };
}

/**
 * Climbs from the best of many starts: the suggested army, a camp full of each troop, and random mixes. Each start
 * takes the best of a few plans. The climb then changes the army or the plan, and keeps what does better.
 */
export function bestArmy(village: number, troops: Troop[], seed: number): RatedArmy {
  const { camp, army: suggested } = CONQUEST[village - 1];
  const setup = setUpRaid({ conquest: village });
  const survey = surveyOf(setup);
  const random = createRandom(seed, village);
  const allowed = Object.fromEntries(troops.map((troop) => [troop, suggested[troop]]));
  const starts = [
    filled(allowed, camp, ['barbarian', 'archer'], random),
    ...troops.map((troop) => filled({}, camp, [troop], random)),
    ...Array.from({ length: RANDOM_ARMIES }, () => filled({}, camp, random.shuffle(troops).slice(0, 3), random)),
  ];
  const openings = openingPlans(survey);
  const idea = assaultFor(IDEAS[village - 1], survey);
  let found = best(
    starts.map((army) => {
      const plans = [idea, openings[0], random.pick(openings)];
      const plan = best(plans, (each) => scoreOf(simulateAssault(withArmy(setup, army), each)));
      return rate(setup, survey, army, plan, seed);
    }),
    ({ score }) => score,
  );
  for (let change = 0; change < CHANGES; change++) {
    const { army, plan } = found;
    const other =
      random.below(3) === 0
        ? rate(setup, survey, army, changedAssault(plan, survey, random), seed)
        : rate(setup, survey, changedArmy(army, camp, troops, random), plan, seed);
    if (other.score > found.score) found = other;
  }
  return found;
}
