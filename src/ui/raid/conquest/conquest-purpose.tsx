import type { Outcome } from '../../../ecs/game.ts';
import type { Raid } from '../../../ecs/raid/raid.ts';
import { starsFrom, starsInOrder } from '../../../series/raid/conquest-progress.ts';
import { bestStars, loadConquest, mergeConquest, raiderOf, type StoredStars } from '../../../storage/conquest.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import type { MatchPurpose } from '../../match/purpose.ts';
import { MAP_PATH } from './conquering.ts';
import { WaysOn } from './ways-on.tsx';

export async function purposeOf(match: SavedMatch): Promise<MatchPurpose> {
  let { stars: before } = await loadConquest(raiderOf(match));
  // A raid that had ended before it was opened has nothing more to add.
  const earnedBy = (outcome: unknown): StoredStars =>
    match.record.outcome ? {} : starsFrom(String(match.conquest), outcome as Outcome<Raid>);
  return {
    giveUpWarning: 'The raid ends now, and earns no star. The stars that you had are kept.',
    showsTallies: false,
    async alsoStore(transaction, ended) {
      before = await mergeConquest(transaction, raiderOf(ended), { stars: earnedBy(ended.record.outcome) });
    },
    WayOn: ({ verdict }) => (
      <WaysOn
        match={match}
        isWon={verdict.winner === 0}
        before={starsInOrder(before)}
        after={starsInOrder(bestStars(before, earnedBy(verdict)))}
      />
    ),
    exit: MAP_PATH,
  };
}
