import type { GameTypes } from '../ecs/game.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/**
 * A computer player. It is a pure function of its level, its seed and the view, so a reload or another device gives
 * the same move. Null means that it has nothing to do.
 */
export type Bot<T extends GameTypes> = (view: T['view']) => T['command'] | null;

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
