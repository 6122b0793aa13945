import levels from '../../data/villages.json' with { type: 'json' };
import type { StructureKind } from './figures.ts';
import type { Village } from './village.ts';

export const LEVEL_COUNT: number = levels.length;
export const LEVEL_NAMES: string[] = levels.map(({ name }) => name);

/** The marks in a map. A large structure's mark is on its top left cell, and `+` on the rest of it. */
const MARKS: Record<string, StructureKind | undefined> = {
  H: 'town-hall',
  h: 'hut',
  '#': 'wall',
  C: 'cannon',
  W: 'tower',
  M: 'mortar',
  x: 'trap',
  A: 'harpoon',
  B: 'ballista',
  o: 'barrel',
  V: 'vault',
  '=': 'pool',
};

export function villageFromMap(name: string, map: string[]): Village {
  const structures = map.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => (MARKS[mark] ? [{ kind: MARKS[mark], row, column }] : [])),
  );
  return { format: 1, name, structures };
}

/** Levels count from 1. */
export function levelVillage(level: number): Village {
  return villageFromMap(levels[level - 1].name, levels[level - 1].map);
}
