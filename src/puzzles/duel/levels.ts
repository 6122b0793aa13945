import type { Pair } from '../../ecs/seat.ts';

export interface Level {
  turns: number;
  /** By seat: how many monsters, at most. */
  sizes: Pair<number>;
  /** How many abilities each monster has left beside its plain hit. Few are left, so that there is little to read. */
  abilities: { lead: number; mate: number; foe: number };
  /** Whether pressing the biggest number after the first move must fail too. */
  needsSecondIdea: boolean;
}

/** From Monday to Sunday. */
export const LEVELS: Level[] = [
  { turns: 2, sizes: [2, 1], abilities: { lead: 2, mate: 1, foe: 0 }, needsSecondIdea: false },
  { turns: 2, sizes: [3, 1], abilities: { lead: 3, mate: 1, foe: 1 }, needsSecondIdea: false },
  { turns: 3, sizes: [2, 1], abilities: { lead: 3, mate: 1, foe: 1 }, needsSecondIdea: false },
  { turns: 3, sizes: [2, 2], abilities: { lead: 3, mate: 1, foe: 1 }, needsSecondIdea: false },
  { turns: 3, sizes: [2, 2], abilities: { lead: 3, mate: 2, foe: 1 }, needsSecondIdea: true },
  { turns: 4, sizes: [2, 1], abilities: { lead: 3, mate: 2, foe: 1 }, needsSecondIdea: true },
  { turns: 4, sizes: [2, 2], abilities: { lead: 3, mate: 2, foe: 1 }, needsSecondIdea: true },
];
