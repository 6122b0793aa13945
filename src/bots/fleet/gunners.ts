import type { Cell } from '../../ecs/fleet/cells.ts';
import type { Random } from '../../ecs/random.ts';
import type { Level } from '../bot.ts';
import { likelihoods } from './likelihood.ts';
import { huntingGround, type Lookout } from './lookout.ts';

export type Gunner = (lookout: Lookout, random: Random) => Cell;

/** Scores this close to the best count as a tie: sums of the same terms in another order differ in their last bits. */
const TIE = 1 - 1e-9;

export function pickBest(cells: Cell[], scores: ArrayLike<number>, random: Random): Cell {
  const top = Math.max(...cells.map((cell) => scores[cell]));
  const best = cells.filter((cell) => scores[cell] >= top * TIE);
  return random.pick(best.length > 0 ? best : cells);
}

/** Extends the longest run of hits that one ship could explain. Undefined with nothing to finish. */
function finishOff({ size, marks, open, quarries }: Lookout, random: Random): Cell | undefined {
  const scores = new Uint16Array(size * size);
  const wounded = quarries.flatMap((quarry) => quarry.wounded);
  const isBesideHit = (cell: Cell, cells: Cell[]): boolean =>
    [cell - 1, cell + 1, cell - size, cell + size].some((next) => marks[next] === 'hit' && cells.includes(next));
  for (const { berth, hits } of wounded) {
    for (const cell of berth.cells)
      scores[cell] = Math.max(scores[cell], 2 * hits + Number(isBesideHit(cell, berth.cells)));
  }
  return wounded.length > 0 ? pickBest(open, scores, random) : undefined;
}

export const GUNNERS: Record<Level, Gunner> = {
  easy: (lookout, random) => finishOff(lookout, random) ?? random.pick(lookout.open),
  normal: (lookout, random) => finishOff(lookout, random) ?? random.pick(huntingGround(lookout)),
  hard(lookout, random) {
    const isHunting = lookout.quarries.every(({ wounded }) => wounded.length === 0);
    return pickBest(isHunting ? huntingGround(lookout) : lookout.open, likelihoods(lookout), random);
  },
};
