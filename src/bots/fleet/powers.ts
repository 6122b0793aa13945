import { cellName } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import { cellsUnder } from '../../ecs/fleet/powers.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { Random } from '../../ecs/random.ts';
import { readBoard } from './board-knowledge.ts';
import { likelihoods } from './likelihood.ts';
import { pickBest } from './shot-choosers.ts';

/** Powers are for finding ships, so they wait while there is one to finish off. */
export function choosePower(view: FleetView, random: Random): FleetCommand | undefined {
  const power = view.powers.findIndex(({ isSpent }) => !isSpent);
  if (power < 0) return undefined;
  const chosen = view.powers[power];
  if (chosen.effect === 'snare') return { kind: 'power', power };
  const knowledge = readBoard(view);
  if (knowledge.hits.length > 0 || knowledge.sighted.length > 0) return undefined;
  const chances = likelihoods(knowledge);
  const yields = knowledge.marks.map((_, centre) =>
    cellsUnder(chosen.pattern, centre, view.size).reduce(
      (total, cell) => total + (knowledge.marks[cell] === 'open' ? chances[cell] : 0),
      0,
    ),
  );
  const centre = pickBest([...yields.keys()], yields, random);
  return yields[centre] > 0 ? { kind: 'power', power, at: cellName(centre, view.size) } : undefined;
}
