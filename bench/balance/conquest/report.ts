import { CONQUEST } from '../../../src/ecs/raid/conquest.ts';
import type { Army, Troop } from '../../../src/ecs/raid/figures.ts';
import { TROOPS } from '../../../src/ecs/raid/kinds.ts';
import { judge } from '../../measure.ts';
import { playTournament } from '../tournament.ts';
import type { RatedArmy } from './armies.ts';
import { COMMANDS_A_SECOND, replayRecording } from './recordings.ts';
import { UNSTEADY_RAIDS, type VillageStudy } from './study.ts';

const SEED = 1;

function troopsIn(army: Army): Troop[] {
  return TROOPS.filter((troop) => army[troop]);
}

function describe({ army, stars, seconds }: RatedArmy): string {
  const counts = troopsIn(army).map((troop) => `${army[troop]} ${troop}`);
  return `${counts.join(', ')} (${stars.toFixed(1)} stars, ${seconds.toFixed(0)} s)`;
}

/** The seconds that the recorded raid takes. Undefined unless it earns three stars at a person's pace. */
function recordedSeconds(village: number): number | undefined {
  try {
    const { stars, seconds, pace } = replayRecording(village);
    return stars === 3 && pace <= COMMANDS_A_SECOND ? seconds : undefined;
  } catch {
    // The village has changed since it was recorded.
    return undefined;
  }
}

function printVillages(studies: VillageStudy[], recorded: (number | undefined)[]): void {
  const print = (name: string, figures: (string | number)[], army: string): void =>
    console.log(`  ${name.padEnd(22)}${figures.map((figure) => String(figure).padStart(9)).join('')}  ${army}`);
  console.log(
    `\nConquest. Dump: its most stars. Gates, Idea: three-star raids of ${UNSTEADY_RAIDS}, played unsteadily`,
  );
  print('Village', ['Recorded', 'Dump', 'Gates', 'Idea'], 'Best army found');
  for (const [index, { dumped, razedFromGates, razedByIdea, best, bestWithout }] of studies.entries()) {
    const { name, opens } = CONQUEST[index];
    const seconds = recorded[index] ? `${recorded[index].toFixed(0)} s` : 'none';
    print(`${index + 1} ${name}`, [seconds, dumped, razedFromGates, razedByIdea], describe(best));
    if (bestWithout) print('', ['', '', '', ''], `with no ${opens}: ${describe(bestWithout)}`);
  }
}

export async function reportConquest(): Promise<void> {
  const studies = await playTournament('Conquest', 'studyVillage', { seed: SEED }, CONQUEST.length);
  const recorded = CONQUEST.map((_, index) => recordedSeconds(index + 1));
  printVillages(studies, recorded);

  const count = (passes: (study: VillageStudy) => unknown): number => studies.filter(passes).length;
  console.log('\nVillages');
  judge('With a recorded three-star raid', recorded.filter(Boolean).length, { atLeast: CONQUEST.length }, 0);
  judge(
    'Where a dump earns three stars',
    count(({ dumped }) => dumped === 3),
    { atMost: 4 },
    0,
  );
  judge(
    'Where no dump earns over one star',
    count(({ dumped }) => dumped <= 1),
    { atLeast: CONQUEST.length / 2 },
    0,
  );
  judge('Stars for a dump on the first', studies[0].dumped, { atLeast: 1 }, 0);
  for (const troop of TROOPS)
    judge(
      `Whose best army has the ${troop}`,
      count(({ best }) => best.army[troop]),
      { atLeast: 2 },
      0,
    );
  // Camps differ in size, so armies count as one where they have the same kinds of troop.
  const mixes = studies.map(({ best }) => troopsIn(best.army).join());
  const mostAlike = Math.max(...mixes.map((mix) => mixes.filter((other) => other === mix).length));
  judge('Whose best armies are of one mix, at most', mostAlike, { atMost: 6 }, 0);
}
