import type { Hero } from '../../ecs/raid/figures.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { createRandom } from '../../ecs/random.ts';
import type { Bot, Level } from '../bot.ts';
import { followAssault } from './assault.ts';
import { carelessAssault, soundAssault } from './assault-plans.ts';
import { searchAssault } from './assault-search.ts';
import { PLANNERS } from './plans.ts';
import { followPlan } from './tactics.ts';

/** How many whole raids Hard may simulate. It stops early once it can raze the village. */
const SIMULATIONS = 60;

/** The raid as it began, as far as the raider can know: it has no traps. */
function setupSeenIn({ rules, figures, units, structures, monsters, chart, aim }: RaidView): RaidSetup {
  const village = {
    format: 1 as const,
    name: 'Village',
    structures: structures.map(({ kind, row, column }) => ({ kind, row, column })),
    ...(aim && { aim }),
  };
  // A tower with no type takes a name that no chart can have, and so is neutral.
  const towerTypes = structures.filter(({ kind }) => kind === 'tower').map(({ type }) => type ?? '');
  return { rules, figures, hero: units[0].kind as Hero, village, monsters, towerTypes, chart };
}

/** A quick test for two views of one setup. It fails for copies, which are then compared by their JSON. */
function sharesSetup(one: RaidView, other: RaidView): boolean {
  return (
    (['rules', 'figures', 'monsters', 'chart', 'aim'] as const).every((field) => one[field] === other[field]) &&
    one.units[0].kind === other.units[0].kind &&
    one.structures.length === other.structures.length &&
    one.structures.every(({ kind, row, column, type }, place) => {
      const twin = other.structures[place];
      return kind === twin.kind && row === twin.row && column === twin.column && type === twin.type;
    })
  );
}

const ASSAULT_PLANNERS: Record<Level, typeof searchAssault> = {
  easy: carelessAssault,
  normal: soundAssault,
  hard: searchAssault,
};

/** The bot's plan depends only on how the raid began, so it is the same at every tick, and is worked out once. */
export function createRaidBot(level: Level, seed: number, simulations: number = SIMULATIONS): Bot<Raid> {
  const planned = (setup: RaidSetup, setupKey: string): Bot<Raid> => {
    if (setup.rules === 'siege' && setup.figures.aimedSpells) {
      const assault = ASSAULT_PLANNERS[level](setup, createRandom(seed), simulations);
      return (view) => followAssault(assault, view);
    }
    const plan = PLANNERS[level](setup, createRandom(seed), setupKey, simulations);
    return (view) => followPlan(plan, view, setupKey);
  };
  let kept: { view: RaidView; setupKey: string; follow: Bot<Raid> } | undefined;
  return (view) => {
    if (view.seat !== 0 || view.isOver) return null;
    if (kept && sharesSetup(view, kept.view)) return kept.follow(view);
    const setup = setupSeenIn(view);
    const setupKey = JSON.stringify(setup);
    if (kept?.setupKey !== setupKey) kept = { view, setupKey, follow: planned(setup, setupKey) };
    return kept.follow(view);
  };
}
