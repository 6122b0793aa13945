import type { DuelSetup } from '../../ecs/duel/setup.ts';
import { createRandom } from '../../ecs/random.ts';
import type { PuzzleSpec } from '../puzzle.ts';
import { drawDraft } from './draft.ts';
import { readFigures } from './figures.ts';
import { IDEAS } from './ideas.ts';
import { LEVELS } from './levels.ts';
import { settle } from './settle.ts';

/** Some ideas seldom work at some levels. After this many drafts any idea will do, which keeps the longest wait short. */
const DRAFTS_OF_FIRST_IDEA = 200;

/**
 * A Duel with no dice that seat 0, moving first, wins in exactly its turn limit against the best defence. One first
 * move wins, and it is not the biggest number.
 */
export function makeDuelPuzzle(spec: PuzzleSpec): DuelSetup {
  const figures = readFigures();
  const level = LEVELS[spec.level];
  const random = createRandom(spec.seed, spec.level);
  const firstIdea = random.pick(IDEAS);
  for (let drafts = 0; ; drafts++) {
    const idea = drafts < DRAFTS_OF_FIRST_IDEA ? firstIdea : random.pick(IDEAS);
    const puzzle = settle(drawDraft(figures, level, idea, random), level);
    if (puzzle) return puzzle;
  }
}
