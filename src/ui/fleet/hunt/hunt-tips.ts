import type { Fleet } from '../../../ecs/fleet/fleet.ts';
import type { MatchPurpose } from '../../match/purpose.ts';
import type { Tip } from '../../match/tips.ts';

export const CLUES_TIP: Tip<Fleet> = {
  id: 'tip-hunt',
  words: 'Tap a cell to fire. A number at the edge counts the ship cells in its row or column.',
  isDue: ({ view: { hunt, shots } }) => hunt !== undefined && shots.length === 0,
};

export function purposeOf(): Partial<MatchPurpose> {
  return { tips: [CLUES_TIP] };
}
