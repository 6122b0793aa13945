import { isOnLastShip } from '../../series/voyage/aftermath.ts';
import { readState } from '../../series/voyage/read-state.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { loadVoyage } from '../../storage/voyages.ts';
import type { MatchPurpose } from '../match/purpose.ts';
import { overview } from '../state/overview.ts';
import { BATTLE_TIPS } from './battle-tips.ts';
import { storeBattleEnd } from './save-voyage.ts';

async function giveUpWarning({ voyage: id, record }: SavedMatch): Promise<string> {
  if (record.game !== 'raid') return 'The match ends now, and your voyage with it.';
  const voyage = readState((await loadVoyage(String(id)))?.state);
  return voyage.ok && isOnLastShip(voyage.value)
    ? 'The match ends now with no star. You lose your last ship, and your voyage with it.'
    : 'The match ends now with no star, and you lose a ship.';
}

export async function purposeOf(match: SavedMatch): Promise<MatchPurpose> {
  const href = `/voyage/${match.voyage}`;
  const isUnderWay = (): boolean => overview().voyages.some(({ id }) => id === match.voyage);
  return {
    giveUpWarning: await giveUpWarning(match),
    tips: BATTLE_TIPS[match.record.game],
    showsTallies: false,
    alsoStore: storeBattleEnd,
    nextStep: () => ({ href, label: isUnderWay() ? 'On with the voyage' : 'See how it ended' }),
    exit: href,
  };
}
