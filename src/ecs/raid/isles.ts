import isles from '../../data/isles.json' with { type: 'json' };
import { type BuildingRules, TODAYS_RULES } from './building-rules.ts';
import { TICKS_A_SECOND } from './figures.ts';
import type { Spot } from './grid.ts';

/** Bare ground and the terms of a raid on it, as the data files have them. */
export interface Isle {
  seconds: number;
  camp: number;
  budget?: number;
  /** `~` is sea, `1` to `3` are the gates and `K` is the hero. Any other mark is land. */
  map: string[];
}

/** The first cell with this mark, in reading order. */
export function spotMarked(map: string[], mark: string): Spot {
  const row = map.findIndex((marks) => marks.includes(mark));
  return [row, map[row]?.indexOf(mark)];
}

export function isleRules({ seconds, camp, budget = TODAYS_RULES.budget, map }: Isle): BuildingRules {
  return {
    ...TODAYS_RULES,
    budget,
    gates: ['1', '2', '3'].map((gate) => spotMarked(map, gate)),
    heroStart: spotMarked(map, 'K'),
    outline: map.map((marks) => marks.replace(/[^~]/g, '.')),
    timeLimit: seconds * TICKS_A_SECOND,
    camp,
  };
}

/** The isles that the editor offers. The large one is the whole grid. */
export const ISLE_SIZES = {
  small: isleRules(isles.small),
  medium: isleRules(isles.medium),
  large: TODAYS_RULES,
} satisfies Record<string, BuildingRules>;

export type IsleSize = keyof typeof ISLE_SIZES;
