import type { SavedMatch } from '../../storage/matches.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { tallyOf } from '../state/overview.ts';
import { clockTime } from './words.ts';

export function loadHistory(matches: SavedMatch[]): History {
  return matchHistory(matches, 'Best run', (player) => {
    const { bestTicks } = tallyOf(player, 'raid');
    return bestTicks ? clockTime(bestTicks) : undefined;
  });
}
