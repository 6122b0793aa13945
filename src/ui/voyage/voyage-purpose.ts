import { isOnLastShip } from '../../series/voyage/aftermath.ts';
import { readState } from '../../series/voyage/read-state.ts';
import { seaAt, type Voyage } from '../../series/voyage/state.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { loadVoyage } from '../../storage/voyages.ts';
import type { MatchPurpose } from '../match/purpose.ts';
import { overview } from '../state/overview.ts';
import { BATTLE_TIPS } from './battle-tips.ts';
import { storeBattleEnd } from './save-voyage.ts';
import { PLACES } from './sprites.ts';
import { themeOfVoyage } from './voyage-theme.ts';

function giveUpWarning({ record }: SavedMatch, voyage: Voyage | undefined): string {
  if (record.game !== 'raid') return 'The match ends now, and your voyage with it.';
  return voyage && isOnLastShip(voyage)
    ? 'The match ends now with no star. You lose your last ship, and your voyage with it.'
    : 'The match ends now with no star, and you lose a ship.';
}

export async function purposeOf(match: SavedMatch): Promise<MatchPurpose> {
  const href = `/voyage/${match.voyage}`;
  const saved = await loadVoyage(String(match.voyage));
  const state = readState(saved?.state);
  const voyage = state.ok ? state.value : undefined;
  const stop = saved?.matches.find(({ id }) => id === match.id)?.stop ?? saved?.stops ?? 1;
  const isUnderWay = (): boolean => overview().voyages.some(({ id }) => id === match.voyage);
  return {
    giveUpWarning: giveUpWarning(match, voyage),
    tips: BATTLE_TIPS[match.record.game],
    showsTallies: false,
    alsoStore: storeBattleEnd,
    nextStep: () => ({ href, label: isUnderWay() ? 'On with the voyage' : 'See how it ended' }),
    goesStraightOn: true,
    place: voyage && PLACES[seaAt(voyage, stop - 1).land],
    theme: voyage && themeOfVoyage(voyage),
    exit: href,
  };
}
