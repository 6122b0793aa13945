import type { DuelSummary } from '../../ecs/duel/duel.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { counted } from '../controls/words.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { quickestWin } from '../records/standing.ts';
import { usedOwnRoster } from './own-roster.ts';

/** A roster of one's own sets no best, since it can be made to win at once. */
export function loadHistory(matches: SavedMatch[]): History {
  return matchHistory(matches, 'Quickest win', ({ id }) => {
    const fewest = quickestWin<DuelSummary>(
      id,
      matches.filter((match) => !usedOwnRoster(match)),
      ({ turns }) => turns,
    );
    return fewest ? counted(fewest, 'turn') : undefined;
  });
}
