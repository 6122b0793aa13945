import * as v from 'valibot';
import { builtInRules } from '../../ecs/duel/setup.ts';
import type { Hero } from '../../ecs/raid/figures.ts';
import { figuresOf } from '../../ecs/raid/figures.ts';
import { type BattleOutcome, end, settle } from './aftermath.ts';
import { type Battle, battleOf } from './battles.ts';
import { type Choice, choicesOf, choose } from './choices.ts';
import { EDITION } from './edition.ts';
import { FIGURES, ROSTER, runFiguresSchema, share } from './figures.ts';
import { drawSeaChart } from './sea-chart.ts';
import { afloat, randomFor, VOYAGE_FORMAT, type Voyage } from './state.ts';

const FIRST_MATES_OFFERED = 3;

export type VoyageAction = Choice | { kind: 'outcome'; outcome: BattleOutcome } | { kind: 'abandon' };

/** Tiers count from 1. */
export function startVoyage(seed: number, tier: number, hero: Hero): Voyage {
  const candidates = randomFor({ seed, route: [] }, 'muster').shuffle(ROSTER.monsters);
  const ofEachType = [...new Map(candidates.map((species) => [species.type, species])).values()];
  return {
    format: VOYAGE_FORMAT,
    seed,
    edition: EDITION,
    tier: { number: tier, ...FIGURES.tiers[tier - 1] },
    rules: {
      ...v.parse(runFiguresSchema, FIGURES),
      typeChart: ROSTER.chart,
      duel: builtInRules(),
      siege: figuresOf('siege'),
    },
    hero,
    chart: drawSeaChart(seed),
    route: [],
    crew: [],
    ships: FIGURES.fleet.map((size) => ({ size, isSunk: false })),
    gold: FIGURES.purse,
    relics: [],
    stars: 0,
    step: { kind: 'muster', recruits: ofEachType.slice(0, FIRST_MATES_OFFERED) },
    news: [],
  };
}

/** The battle to fight or the choices to make, or null once the voyage is over. */
export function next(voyage: Voyage): { battle: Battle } | { choices: Choice[] } | null {
  if (voyage.step.kind === 'over') return null;
  const battle = battleOf(voyage);
  return battle ? { battle } : { choices: choicesOf(voyage) };
}

function isOpen(voyage: Voyage, choice: Choice): boolean {
  return choicesOf(voyage).some((open) => JSON.stringify(open) === JSON.stringify(choice));
}

/** Returns the voyage after an action. Throws on a choice that `next` did not offer. */
export function after(before: Voyage, action: VoyageAction): Voyage {
  const voyage = { ...structuredClone(before), news: [] };
  if (action.kind === 'outcome') settle(voyage, action.outcome);
  else if (action.kind === 'abandon') end(voyage, 'abandoned');
  else if (isOpen(before, action)) choose(voyage, action);
  else throw new Error(`${JSON.stringify(action)} is not on offer.`);
  return voyage;
}

export function isWon({ step }: Voyage): boolean {
  return step.kind === 'over' && step.ending === 'won';
}

/** The points for each deed, before the tier multiplies them. */
export function deedsOf(voyage: Voyage): Record<string, number> {
  const homecoming = {
    'The fortress': 1000,
    'Crew and ships left': 100 * voyage.crew.length + 50 * afloat(voyage).length,
  };
  return {
    [`${voyage.route.length} × stop reached`]: 100 * voyage.route.length,
    [`${voyage.stars} × star`]: 50 * voyage.stars,
    [`${voyage.relics.length} × relic`]: 25 * voyage.relics.length,
    'Gold left': voyage.gold,
    ...(isWon(voyage) && homecoming),
  };
}

export function scoreOf(voyage: Voyage): number {
  const points = Object.values(deedsOf(voyage)).reduce((total, each) => total + each);
  return share(points, voyage.tier.scorePercent);
}
