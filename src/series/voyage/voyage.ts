import { type BattleOutcome, end, settle } from './aftermath.ts';
import { apply } from './apply.ts';
import { type Battle, battleOf } from './battles.ts';
import type { Change } from './change.ts';
import { type Choice, choicesOf, choose } from './choices.ts';
import type { Voyage } from './state.ts';

export type VoyageAction = Choice | { kind: 'outcome'; outcome: BattleOutcome } | { kind: 'abandon' };

/** The battle to fight or the choices to make, or null once the voyage is over. */
export function next(voyage: Voyage): { battle: Battle } | { choices: Choice[] } | null {
  if (voyage.step.kind === 'over') return null;
  const battle = battleOf(voyage);
  return battle ? { battle } : { choices: choicesOf(voyage) };
}

/** Fields may come in any order. */
function keyOf(choice: unknown): string {
  return JSON.stringify(choice, ['kind', 'lane', 'option', 'replacing', 'order']);
}

/** Copies the voyage, all but what no step changes: its rules, and the foes on its chart. */
function copyOf({ rules, chart, ...rest }: Voyage): Voyage {
  const stops = chart.map((leg) => leg.map((stop) => ({ ...stop, armaments: [...stop.armaments] })));
  return { ...structuredClone(rest), rules, chart: stops, news: [] };
}

/** The voyage as one change would leave it, for a screen that says so beforehand. */
export function foresee(before: Voyage, change: Change): Voyage {
  const voyage = copyOf(before);
  apply(voyage, change);
  return voyage;
}

/** Returns the voyage after an action. Throws on a choice that `next` did not offer, and once it is over. */
export function after(before: Voyage, action: VoyageAction): Voyage {
  if (before.step.kind === 'over') throw new Error('The voyage is over.');
  const voyage = copyOf(before);
  if (action.kind === 'outcome') settle(voyage, action.outcome);
  else if (action.kind === 'abandon') end(voyage, 'abandoned');
  else {
    const choice = choicesOf(before).find((open) => keyOf(open) === keyOf(action));
    if (!choice) throw new Error(`The choice ${keyOf(action)} is not on offer.`);
    choose(voyage, choice);
  }
  return voyage;
}
