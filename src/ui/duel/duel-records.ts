import type { DuelSummary } from '../../ecs/duel/duel.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { counted } from '../controls/words.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { quickestWin } from '../records/standing.ts';

export function loadHistory(matches: SavedMatch[]): History {
  return matchHistory(matches, 'Quickest win', ({ id }) => {
    const fewest = quickestWin<DuelSummary>(id, matches, ({ turns }) => turns);
    return fewest ? counted(fewest, 'turn') : undefined;
  });
}
