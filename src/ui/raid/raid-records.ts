import { type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { tallyOf } from '../state/overview.ts';
import { clockTime } from './words.ts';

export function loadHistory(matches: SavedMatch[]): History {
  // Raid a friend is listed once, by its second raid, whose result leads to the first.
  const listed = matches.filter((match) => seriesKindOf(match) !== 'feud' || match.countsAs !== 'nothing');
  return matchHistory(listed, 'Best run', (player) => {
    const { bestTicks } = tallyOf(player, 'raid');
    return bestTicks ? clockTime(bestTicks) : undefined;
  });
}
