import type { DuelSetup } from '../../ecs/duel/setup.ts';
import { createRandom } from '../../ecs/random.ts';
import type { PuzzleSpec } from '../puzzle.ts';
import { drawDraft } from './draft.ts';
import { readFigures } from './figures.ts';
import { LEVELS } from './levels.ts';
import { settle } from './settle.ts';

/** After this many drafts, an idea gives way to the next. */
const DRAFTS_AN_IDEA = 60;

/**
 * A Duel with no dice that seat 0, moving first, wins in exactly its turn limit against the best defence. One first
 * move wins, and it is not the biggest number.
 */
export function makeDuelPuzzle(spec: PuzzleSpec): DuelSetup {
  const figures = readFigures();
  const level = LEVELS[spec.level];
  const random = createRandom(spec.seed, spec.level);
  const ideas = random.shuffle(level.ideas);
  for (let drafts = 0; ; drafts++) {
    const idea = ideas[Math.floor(drafts / DRAFTS_AN_IDEA) % ideas.length];
    const puzzle = settle(drawDraft(figures, level, idea, random), level);
    if (puzzle) return puzzle;
  }
}
