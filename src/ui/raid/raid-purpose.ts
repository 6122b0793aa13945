import { type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import type { MatchPurpose } from '../match/purpose.ts';

export function purposeOf(match: SavedMatch): Partial<MatchPurpose> {
  if (seriesKindOf(match) !== 'feud') return {};
  return { giveUpWarning: 'This raid ends now, and scores nothing. Your friend wins if their raid destroys anything.' };
}
