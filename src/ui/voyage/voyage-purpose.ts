import type { SavedMatch } from '../../storage/matches.ts';
import type { MatchPurpose } from '../match/purpose.ts';
import { BATTLE_TIPS } from './battle-tips.ts';

export function purposeOf({ voyage, record: { game } }: SavedMatch): MatchPurpose {
  const href = `/voyage/${voyage}`;
  // A lost raid costs only a ship.
  const lossEndsVoyage = game !== 'raid';
  return {
    giveUpWarning: lossEndsVoyage
      ? 'The match ends now, and your voyage with it.'
      : 'The match ends now with no star, and you lose a ship.',
    tips: BATTLE_TIPS[game],
    showsTallies: false,
    nextStep: (isWon) => ({ href, label: !isWon && lossEndsVoyage ? 'See how it ended' : 'On with the voyage' }),
    replayExit: href,
  };
}
