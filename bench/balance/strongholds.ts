import type { Bot } from '../../src/bots/bot.ts';
import { PACE } from '../../src/bots/raid/assault.ts';
import { playOut } from '../../src/bots/raid/play-out.ts';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { FORCES, type Land } from '../../src/ecs/raid/figures.ts';
import { HEROES, LANDS } from '../../src/ecs/raid/kinds.ts';
import { type Raid, raid } from '../../src/ecs/raid/raid.ts';
import type { RaidSetup } from '../../src/ecs/raid/setup.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { typesOf } from '../../src/ecs/type-chart.ts';
import { siegeSetup } from '../../src/series/voyage/siege-setup.ts';

import { builtInStrongholds, type Stronghold, siteOf, turnsOf } from '../../src/series/voyage/stronghold-sites.ts';
import { judge, printRow } from '../measure.ts';

const SEED = 0;
const USUAL_FLEET = [4, 3, 3, 2];
const SMALL_FLEET = [2, 2];
const GATES = [1, 2, 3];
/** A crew has grown by the time that it reaches the later lands. */
const SIEGE_PERCENTS: Record<Land, number> = { beach: 100, marsh: 115, ash: 130 };
/** How many raids Hard rehearses. */
export const REHEARSALS = 2;
const STRONGHOLDS = builtInStrongholds();
const ROSTER = builtInRoster();

type Summary = Raid['summary'];

/** The mindless player: every card from the left at one gate, with an idle hero and no spell. */
export function dumpAtGate(gate: number): Bot<Raid> {
  return ({ reserves, isOver }) => {
    const troop = FORCES.find((each) => reserves[each] > 0);
    return troop && !isOver ? { kind: 'deploy', troop, gate } : null;
  };
}

/** The stronghold in every turn and with each hero. Each has its own crew of three, and its own two types of tower. */
function siegesOf(stronghold: Stronghold, ships: number[]): RaidSetup[] {
  const { name, land, isFort } = stronghold;
  const { monsters, chart } = ROSTER;
  return Array.from({ length: turnsOf(stronghold) }).flatMap((_, turn) =>
    HEROES.map((hero, place) => {
      const random = createRandom(SEED, STRONGHOLDS.indexOf(stronghold), turn, place);
      const towers = random.shuffle(typesOf(chart)).slice(0, 2);
      const crew = random
        .shuffle(monsters)
        .slice(0, 3)
        .map((species) => ({ species, wounds: 0, siegePercent: SIEGE_PERCENTS[land] }));
      const site = siteOf(name, { land, aim: isFort ? 'town-hall' : 'vault', towers }, stronghold, turn);
      return siegeSetup(site, { hero, ships, crew, chart });
    }),
  );
}

function played(setups: RaidSetup[], botFor: (seed: number) => Bot<Raid>): Summary[] {
  return setups.map((setup, seed) => raid.summary(playOut(setup, botFor(seed), PACE)));
}

function hard(seed: number): Bot<Raid> {
  return createRaidBot('hard', seed, REHEARSALS);
}

type Study = Record<'hard' | 'normal' | 'dump' | 'shortHanded', Summary[]>;

function study(stronghold: Stronghold): Study {
  const setups = siegesOf(stronghold, USUAL_FLEET);
  return {
    hard: played(setups, hard),
    normal: played(setups, (seed) => createRaidBot('normal', seed)),
    dump: GATES.flatMap((gate) => played(setups, () => dumpAtGate(gate))),
    shortHanded: played(siegesOf(stronghold, SMALL_FLEET), hard),
  };
}

function percent(summaries: Summary[], passes: (summary: Summary) => boolean): number {
  return (100 * summaries.filter(passes).length) / summaries.length;
}

const tookAim = ({ isAimTaken }: Summary): boolean => isAimTaken;
const tookStar = ({ stars }: Summary): boolean => stars > 0;
const razed = ({ stars }: Summary): boolean => stars === 3;

function pooled(studies: Study[]): Study {
  const all = (player: keyof Study): Summary[] => studies.flatMap((each) => each[player]);
  return { hard: all('hard'), normal: all('normal'), dump: all('dump'), shortHanded: all('shortHanded') };
}

function printStudy(label: string, { hard, normal, dump, shortHanded }: Study): void {
  const figures = (summaries: Summary[]): string =>
    [tookStar, tookAim, razed].map((passes) => percent(summaries, passes).toFixed(0).padStart(4)).join('');
  printRow(label, ...[hard, normal, dump, shortHanded].map(figures));
}

/** The milliseconds that Normal takes over one Siege. */
function timeOfSiege(): number {
  const setups = STRONGHOLDS.flatMap((each) => siegesOf(each, USUAL_FLEET).slice(0, 4));
  const start = performance.now();
  played(setups, (seed) => createRaidBot('normal', seed));
  return (performance.now() - start) / setups.length;
}

export function reportStrongholds(): void {
  console.log('\nStrongholds. The percent of Sieges with a star, with the aim, and with three stars');
  printRow('Stronghold', 'Hard', 'Normal', 'Dump', 'Hard, 2 ships');
  const studies = STRONGHOLDS.map(study);
  for (const [place, { name }] of STRONGHOLDS.entries()) printStudy(name, studies[place]);
  const lands = LANDS.map((land) => pooled(studies.filter((_, place) => STRONGHOLDS[place].land === land)));
  for (const [place, land] of LANDS.entries()) printStudy(`All of the ${land}`, lands[place]);

  const { hard, normal, dump, shortHanded } = pooled(studies);
  const [first, , last] = lands.map((each) => percent(each.dump, tookStar));
  const lostMonster = ({ fallenMonsters }: Summary): boolean => fallenMonsters.length > 0;
  console.log('\nSieges, in percent');
  judge('Hard takes the aim', percent(hard, tookAim), { atLeast: 83, atMost: 96 });
  judge('Hard takes a star', percent(hard, tookStar), { atLeast: 95 });
  judge('Hard takes three stars', percent(hard, razed), { atLeast: 10, atMost: 60 });
  judge('Its three stars cost a monster', percent(hard.filter(razed), lostMonster), { atLeast: 60 });
  judge('Hard takes a star with two small ships', percent(shortHanded, tookStar), { atLeast: 20 });
  judge('Normal takes the aim', percent(normal, tookAim), { atLeast: 55, atMost: 75 });
  judge('Normal takes a star', percent(normal, tookStar), { atLeast: 85 });
  judge('A dump takes the aim', percent(dump, tookAim), { atMost: 30 });
  judge('A dump takes no star', 100 - percent(dump, tookStar), { atLeast: 40, atMost: 65 });
  judge('No star: points more in ash than on beach', first - last, { atLeast: 5 });
  printRow('Milliseconds for Normal to play one', timeOfSiege().toFixed(1));
}
