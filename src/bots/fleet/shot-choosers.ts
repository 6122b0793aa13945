import type { Cell } from '../../ecs/fleet/cells.ts';
import type { Random } from '../../ecs/random.ts';
import type { Level } from '../bot.ts';
import { type BoardKnowledge, searchCells } from './board-knowledge.ts';
import { likelihoods } from './likelihood.ts';

export type ShotChooser = (knowledge: BoardKnowledge, random: Random) => Cell;

/** Scores this close to the best count as a tie: sums of the same terms in another order differ in their last bits. */
const TIE = 1 - 1e-9;

export function pickBest(cells: Cell[], scores: ArrayLike<number>, random: Random): Cell {
  const top = Math.max(...cells.map((cell) => scores[cell]));
  const best = cells.filter((cell) => scores[cell] >= top * TIE);
  return random.pick(best.length > 0 ? best : cells);
}

/** Extends the longest run of hits that one ship could explain. Undefined with nothing to finish. */
function finishOff({ size, marks, open, remaining }: BoardKnowledge, random: Random): Cell | undefined {
  const scores = new Uint16Array(size * size);
  const wounded = remaining.flatMap((group) => group.wounded);
  const isBesideHit = (cell: Cell, cells: Cell[]): boolean =>
    [cell - 1, cell + 1, cell - size, cell + size].some((next) => marks[next] === 'hit' && cells.includes(next));
  for (const { position, hits } of wounded) {
    for (const cell of position.cells)
      scores[cell] = Math.max(scores[cell], 2 * hits + Number(isBesideHit(cell, position.cells)));
  }
  return wounded.length > 0 ? pickBest(open, scores, random) : undefined;
}

export const SHOT_CHOOSERS: Record<Level, ShotChooser> = {
  easy: (knowledge, random) => finishOff(knowledge, random) ?? random.pick(knowledge.open),
  normal: (knowledge, random) => finishOff(knowledge, random) ?? random.pick(searchCells(knowledge)),
  hard(knowledge, random) {
    const isHunting = knowledge.remaining.every(({ wounded }) => wounded.length === 0);
    return pickBest(isHunting ? searchCells(knowledge) : knowledge.open, likelihoods(knowledge), random);
  },
};
