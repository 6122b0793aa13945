import challenges from '../../../data/hunts.json' with { type: 'json' };
import { type SavedMatch, seatOfPlayer, seriesKindOf } from '../../../storage/matches.ts';
import { counted } from '../../controls/words.ts';
import type { Figure, PlayerSummary } from '../../records/history.ts';

export function isHunt({ record }: SavedMatch): boolean {
  return Object(record.setup).hunt !== undefined;
}

/** The wins and the fewest shots in each of the lobby's challenges. Undefined until the player has finished one. */
export function huntProgress(playerId: string, matches: SavedMatch[]): PlayerSummary['progress'] {
  const hunts = matches.filter((match) => seriesKindOf(match) === 'hunt' && seatOfPlayer(match, playerId) === 0);
  const figures = Object.entries(challenges).map(([challenge, { name }]): Figure => {
    const played = hunts.filter(({ series }) => Object(series).challenge === challenge);
    const won = played.filter(({ record }) => record.outcome?.winner === 0);
    // A stored summary is not checked until its match is replayed, so it may hold anything.
    const shots = won
      .map(({ record, assisted }) => !assisted && Object(record.outcome).shots?.[0])
      .filter(Number.isInteger);
    const best = shots.length > 0 ? `, best ${counted(Math.min(...shots), 'shot')}` : '';
    return [name, played.length > 0 ? `${won.length} of ${played.length}${best}` : '–'];
  });
  return hunts.length > 0 ? { title: 'Hunts won', figures } : undefined;
}
