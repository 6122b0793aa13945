import type { Assault } from '../../../src/bots/raid/assault.ts';
import { assaultFrom, surveyOf } from '../../../src/bots/raid/assault-plans.ts';
import { CONQUEST } from '../../../src/ecs/raid/conquest.ts';
import { setUpRaid } from '../../../src/ecs/raid/options.ts';
import { createRandom } from '../../../src/ecs/random.ts';
import { bestArmy, type RatedArmy, troopsOpenAt } from './armies.ts';
import { everyDump } from './dumps.ts';
import { assaultFor, IDEAS } from './ideas.ts';
import { playUnsteadily } from './unsteady.ts';

export const UNSTEADY_RAIDS = 12;

export interface VillageStudy {
  /** The most stars of any dump. */
  dumped: number;
  /** How many unsteady raids earned three stars: with the hero and spells from each gate in turn, and by the idea. */
  razedFromGates: number;
  razedByIdea: number;
  best: RatedArmy;
  /** The best army that lacks the troop which this village opens. */
  bestWithout?: RatedArmy;
}

export function studyVillage({ seed }: { seed: number }, index: number): VillageStudy {
  const village = index + 1;
  const setup = setUpRaid({ conquest: village });
  const survey = surveyOf(setup);
  const random = createRandom(seed, village);
  const razedBy = (plans: Assault[]): number =>
    Array.from({ length: UNSTEADY_RAIDS }, (_, raid) =>
      playUnsteadily(setup, survey, plans[raid % plans.length], random),
    ).filter(({ stars }) => stars === 3).length;
  const troops = troopsOpenAt(village);
  const { opens } = CONQUEST[index];
  const older = troops.filter((troop) => troop !== opens);
  return {
    dumped: Math.max(...everyDump(setup).map(({ stars }) => stars)),
    razedFromGates: razedBy(setup.figures.gates.map((gate) => assaultFrom(survey, gate))),
    razedByIdea: razedBy([assaultFor(IDEAS[index], survey)]),
    best: bestArmy(village, troops, seed),
    bestWithout: opens && bestArmy(village, older, seed),
  };
}
