import villages from '../../data/conquest.json' with { type: 'json' };
import type { Aim, Army, Land, Troop } from './figures.ts';
import { isleRules } from './isles.ts';
import { villageFromMap } from './levels.ts';
import type { Village } from './village.ts';

/** One of Conquest's villages, as its data has it. */
export interface ConquestEntry {
  /** Stars are stored under it, so it stays when the village is renamed, moved or changed, and is never used again. */
  id: string;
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

/** A village's number is its place here, counted from 1. */
export const CONQUEST = villages as ConquestEntry[];

export function conquestVillage(number: number): Village {
  const entry = CONQUEST[number - 1];
  const { name, land, aim, map } = entry;
  return { ...villageFromMap(name, map), format: 2, rules: isleRules(entry), land, ...(aim && { aim }) };
}
