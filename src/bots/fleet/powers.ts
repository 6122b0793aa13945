import { cellName } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import { cellsUnder } from '../../ecs/fleet/powers.ts';
import type { Shape } from '../../ecs/fleet/shapes.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { Random } from '../../ecs/random.ts';
import { readBoard } from './board-knowledge.ts';
import { likelihoods } from './likelihood.ts';
import { pickBest } from './shot-choosers.ts';

/** Where a pattern covers the most worth. Undefined where it would cover none. */
export function aimPattern(pattern: Shape, worth: number[], size: number, random: Random): string | undefined {
  const yields = worth.map((_, centre) =>
    cellsUnder(pattern, centre, size).reduce((total, cell) => total + worth[cell], 0),
  );
  const centre = pickBest([...yields.keys()], yields, random);
  return yields[centre] > 0 ? cellName(centre, size) : undefined;
}

/** Powers are for finding ships, so they wait while there is one to finish off. */
export function choosePower(view: FleetView, random: Random): FleetCommand | undefined {
  const power = view.powers.findIndex(({ isSpent }) => !isSpent);
  if (power < 0) return undefined;
  const chosen = view.powers[power];
  if (!('pattern' in chosen)) return { kind: 'power', power };
  const knowledge = readBoard(view);
  if (knowledge.hits.length > 0 || knowledge.sighted.length > 0) return undefined;
  const chances = likelihoods(knowledge);
  const worth = knowledge.marks.map((mark, cell) => (mark === 'open' ? chances[cell] : 0));
  const at = aimPattern(chosen.pattern, worth, view.size, random);
  return at ? { kind: 'power', power, at } : undefined;
}
