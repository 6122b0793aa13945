import villages from '../../data/conquest.json' with { type: 'json' };
import { TODAYS_RULES } from './building-rules.ts';
import { type Aim, type Army, type Land, TICKS_A_SECOND, type Troop } from './figures.ts';
import type { Spot } from './grid.ts';
import { villageFromMap } from './levels.ts';
import type { Village } from './village.ts';

/** One of Conquest's villages, as its data has it. */
export interface ConquestEntry {
  name: string;
  land: Land;
  /** A nudge toward the idea that beats it. */
  hint: string;
  /** A troop that the player may take from this village on. */
  opens?: Troop;
  aim?: Aim;
  seconds: number;
  camp: number;
  /** The suggested army. */
  army: Army;
  /** As a level's, with `~` for sea, `1` to `3` for the gates and `K` for the hero. */
  map: string[];
}

/** Stars are stored by a village's number, which counts from 1, so new villages go at the end. */
export const CONQUEST = villages as ConquestEntry[];

function spotMarked(map: string[], mark: string): Spot {
  const row = map.findIndex((marks) => marks.includes(mark));
  return [row, map[row]?.indexOf(mark)];
}

export function conquestVillage(number: number): Village {
  const { name, land, aim, seconds, camp, map } = CONQUEST[number - 1];
  const rules = {
    ...TODAYS_RULES,
    gates: ['1', '2', '3'].map((gate) => spotMarked(map, gate)),
    heroStart: spotMarked(map, 'K'),
    outline: map.map((marks) => marks.replace(/[^~]/g, '.')),
    timeLimit: seconds * TICKS_A_SECOND,
    camp,
  };
  return { ...villageFromMap(name, map), format: 2, rules, land, ...(aim && { aim }) };
}
