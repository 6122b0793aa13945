import type { FleetSummary } from '../../ecs/fleet/fleet.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { counted } from '../controls/words.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { quickestWin } from '../records/standing.ts';
import { huntProgress, isHunt } from './hunt/hunt-records.ts';
import { CLASSIC, isOnBoard, QUICK } from './usual-boards.ts';

const BOARDS = Object.entries({ Classic: CLASSIC, Quick: QUICK });

/** A best is set only on one of the lobby's boards, since a fleet of one's own can be sunk in one shot. */
function bestOf(playerId: string, matches: SavedMatch[]): string | undefined {
  const bests = BOARDS.flatMap(([name, board]) => {
    const played = matches.filter(({ record }) => isOnBoard(board, record.setup));
    const fewest = quickestWin<FleetSummary>(playerId, played, ({ shots }, seat) => shots?.[seat]);
    return fewest ? `${counted(fewest, 'shot')} (${name})` : [];
  });
  return bests.at(0);
}

export function loadHistory(matches: SavedMatch[]): History {
  const labelOf = (match: SavedMatch): string | undefined => (isHunt(match) ? 'Hunt' : undefined);
  const history = matchHistory(matches, 'Quickest win', ({ id }) => bestOf(id, matches), labelOf);
  return {
    pastPlay(player) {
      const past = history.pastPlay(player);
      const notes = matches.some(isHunt) ? ['Hunts are counted apart from Fleet’s wins, streaks and bests.'] : [];
      return { ...past, notes: [...past.notes, ...notes] };
    },
    summary: (player) => ({ ...history.summary(player), progress: huntProgress(player.id, matches) }),
  };
}
