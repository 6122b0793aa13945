import { placesTaken } from '../../../ecs/raid/army.ts';
import type { Army, Troop } from '../../../ecs/raid/figures.ts';
import { TROOPS } from '../../../ecs/raid/kinds.ts';
import { grouped, quote } from '../../../ecs/schema.ts';

/** What may be taken to one village. */
export interface CampTerms {
  places: number;
  suggested: Army;
  /** The troops that cannot be taken yet, each with the name of the village that opens it. */
  locked?: Map<Troop, string>;
  /** A troop that has just been opened. */
  newTroop?: Troop;
}

/** Why an army that was stored cannot be taken now, in words that follow "The army". */
export function armyFault({ places, locked }: CampTerms, army: Army): string | undefined {
  for (const [troop, count] of Object.entries(army) as [Troop, number][]) {
    if (count === 0) continue;
    if (!TROOPS.includes(troop)) return `has ${quote(troop)}, which is not a known troop`;
    if (locked?.has(troop)) return `has the ${troop}, which opens at ${locked.get(troop)}`;
  }
  const taken = placesTaken(army);
  return taken > places ? `takes ${grouped(taken)} places, which is over the camp’s limit of ${places}` : undefined;
}
