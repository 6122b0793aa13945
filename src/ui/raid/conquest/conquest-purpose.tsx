import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import type { Outcome } from '../../../ecs/game.ts';
import type { Raid } from '../../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import { nextVillage, type Stars, starsAt, starsFrom } from '../../../series/raid/conquest-progress.ts';
import { bestStars, loadConquest, mergeConquest, raiderOf } from '../../../storage/conquest.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import type { MatchPurpose } from '../../match/purpose.ts';
import { campPath, MAP_PATH, startConquestRaid } from './conquering.ts';
import { newsInWords } from './conquest-words.ts';

/** `before` is the raider's stars without this raid's, unless it had ended before it was opened. */
function WayOn(props: { match: SavedMatch; outcome: Outcome<Raid>; before: Stars }): JSX.Element {
  const navigate = useNavigate();
  const { match, outcome, before } = props;
  const village = Number(match.conquest);
  const after = bestStars(before, starsFrom(village, outcome));
  const news = newsInWords(village, before, after);
  const next = starsAt(after, village) > 0 ? nextVillage(after, village) : undefined;
  const isDone = !next && starsAt(after, village) === 3;
  const leadsOn = next !== undefined && outcome.winner === 0;
  const again = oneAtATime(async () =>
    navigate(await startConquestRaid(village, match.record.setup as RaidSetup, match.seats[0]), { replace: true }),
  );
  return (
    <>
      <Show when={news.length > 0}>
        <p class="result-news">{news.join(' ')}</p>
      </Show>
      <div class="ways-on">
        <A href={MAP_PATH} replace class="button" classList={{ main: isDone }}>
          Map
        </A>
        <A href={campPath(village)} replace class="button">
          Change army
        </A>
        <button type="button" class="button" classList={{ main: !leadsOn && !isDone }} onClick={again}>
          Try again
        </button>
        <Show when={next}>
          {(number) => (
            <A href={campPath(number())} replace class="button" classList={{ main: leadsOn }}>
              Next village
            </A>
          )}
        </Show>
      </div>
    </>
  );
}

export async function purposeOf(match: SavedMatch): Promise<MatchPurpose> {
  let { stars: before } = await loadConquest(raiderOf(match));
  return {
    giveUpWarning: 'The raid ends now, and earns no star. The stars that you had are kept.',
    showsTallies: false,
    async alsoStore(transaction, ended) {
      const earned = starsFrom(Number(ended.conquest), ended.record.outcome as Outcome<Raid>);
      before = await mergeConquest(transaction, raiderOf(ended), { stars: earned });
    },
    WayOn: (props) => <WayOn match={match} outcome={props.verdict as Outcome<Raid>} before={before} />,
    exit: MAP_PATH,
  };
}
