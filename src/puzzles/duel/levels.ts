import type { Pair } from '../../ecs/seat.ts';
import type { Idea } from './ideas.ts';

export interface Level {
  turns: number;
  /** By seat: how many monsters. */
  sizes: Pair<number>;
  /** By seat: how many abilities each monster has left, beside its plain hit. */
  abilities: Pair<number>;
  /** Whether pressing the biggest number after the first move must fail too. */
  needsSecondIdea: boolean;
  /** Those that can decide a battle of this length. */
  ideas: Idea[];
}

const ALL: Idea[] = ['switch', 'boost', 'expose', 'ailment', 'stun', 'thorns', 'survive', 'trick'];

/** From Monday to Sunday. */
export const LEVELS: Level[] = [
  { turns: 2, sizes: [2, 1], abilities: [2, 0], needsSecondIdea: false, ideas: ALL },
  { turns: 2, sizes: [3, 1], abilities: [3, 1], needsSecondIdea: false, ideas: ALL },
  { turns: 3, sizes: [2, 1], abilities: [2, 1], needsSecondIdea: false, ideas: ALL },
  { turns: 3, sizes: [2, 2], abilities: [2, 1], needsSecondIdea: false, ideas: ALL },
  { turns: 3, sizes: [2, 2], abilities: [3, 1], needsSecondIdea: true, ideas: ALL },
  { turns: 4, sizes: [2, 1], abilities: [3, 1], needsSecondIdea: true, ideas: ALL },
  { turns: 4, sizes: [2, 2], abilities: [3, 1], needsSecondIdea: true, ideas: ALL },
];
