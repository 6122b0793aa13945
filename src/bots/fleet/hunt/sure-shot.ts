import { type Cell, cellNamed } from '../../../ecs/fleet/cells.ts';
import type { HuntView } from '../../../ecs/fleet/hunt/view.ts';
import { targetMarks } from '../../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../../ecs/fleet/view.ts';
import { deduce } from './deductions.ts';
import { allPlaces, holding, knowledgeOf, learnHit } from './knowledge.ts';

/** The first open cell that is deduced to hold a ship, so that a hint is the easiest next step. */
export function sureShot(view: FleetView, { clues, enemies }: HuntView): Cell | undefined {
  const { size, touching } = view;
  const known = knowledgeOf(size, allPlaces({ size, touching, ships: view.foeShips }), clues);
  for (const [ship, { hits }] of enemies.entries()) for (const hit of hits) learnHit(known, ship, cellNamed(hit, size));
  const marks = targetMarks(view);
  while (deduce(known)) {
    const sure = holding(known, 'ship').find((cell) => marks[cell] === 'open');
    if (sure !== undefined) return sure;
  }
  return undefined;
}
