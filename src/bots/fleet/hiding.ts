import { type Layout, randomLayout } from '../../ecs/fleet/layouts.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { Random } from '../../ecs/random.ts';
import { best } from '../bot.ts';
import { shotsToSink } from './aim.ts';
import { readBoard } from './board-knowledge.ts';
import { likelihoods } from './likelihood.ts';
import { SHOT_CHOOSERS } from './shot-choosers.ts';

/** More candidates would hide better, but the winners would use the same few cells, which a person could learn. */
const CANDIDATES = 8;
/** The limit on board cells² × fleet cells. Above it, a practice match for each candidate takes too long. */
const PRACTICE_LIMIT = 1_500_000;

/**
 * Of a few random layouts, returns the one that Hard itself takes longest to sink or, on a large board,
 * would search last.
 */
export function hideFleet(view: FleetView, random: Random): Layout {
  const { size, ships, touching } = view;
  const candidates = Array.from({ length: CANDIDATES }, () => randomLayout(view, random));
  if (size * size * size * size * ships.flat().length <= PRACTICE_LIMIT) {
    const practice = { size, ships, touching, extraShot: false, salvo: false };
    return best(candidates, (layout) => shotsToSink(SHOT_CHOOSERS.hard, practice, layout, random));
  }
  const chances = likelihoods(readBoard({ ...view, foeShips: ships, foes: [] }));
  return best(
    candidates,
    (layout) => -layout.flatMap(({ cells }) => cells).reduce((sum, cell) => sum + chances[cell], 0),
  );
}
