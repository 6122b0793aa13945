import * as v from 'valibot';
import data from '../../data/raid.json' with { type: 'json' };
import { type Schema, wholeNumber, word } from '../schema.ts';
import type { Army, Troop } from './figures.ts';
import { TROOPS } from './kinds.ts';

/** The size of the camp where a village names none. */
export const USUAL_CAMP: number = data.camp.places;
export const LARGEST_CAMP = 50;

export const armySchema: Schema<Army> = v.record(word(TROOPS), wholeNumber(0, 1_000_000));

/** The places that one such troop takes in the camp. */
export function spaceOf(troop: Troop): number {
  return data.camp.spaces[troop] ?? 1;
}

export function placesTaken(army: Army): number {
  return TROOPS.reduce((total, troop) => total + (army[troop] ?? 0) * spaceOf(troop), 0);
}

export function withEveryTroop(army: Army): Record<Troop, number> {
  return Object.fromEntries(TROOPS.map((troop) => [troop, army[troop] ?? 0])) as Record<Troop, number>;
}

/** A mixed army that fills a camp, for a village that suggests none of its own. */
export function mixedArmy(camp: number): Army {
  const army = withEveryTroop({});
  for (let round = 0; round < camp; round++) {
    for (const troop of data.camp.suggested as Troop[]) if (placesTaken(army) + spaceOf(troop) <= camp) army[troop]++;
  }
  return army;
}
