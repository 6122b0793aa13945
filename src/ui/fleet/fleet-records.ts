import type { FleetSummary } from '../../ecs/fleet/fleet.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { counted } from '../controls/words.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { quickestWin } from '../records/standing.ts';

export function loadHistory(matches: SavedMatch[]): History {
  return matchHistory(matches, 'Quickest win', ({ id }) => {
    const fewest = quickestWin<FleetSummary>(id, matches, ({ shots }, seat) => shots?.[seat]);
    return fewest ? counted(fewest, 'shot') : undefined;
  });
}
