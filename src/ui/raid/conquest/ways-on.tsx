import { A, useNavigate } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import { withEveryTroop } from '../../../ecs/raid/army.ts';
import { CONQUEST } from '../../../ecs/raid/conquest.ts';
import { setUpRaid } from '../../../ecs/raid/options.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import {
  newlyOpened,
  nextVillage,
  openVillages,
  type Stars,
  starsAt,
  villageWithId,
} from '../../../series/raid/conquest-progress.ts';
import { raiderOf } from '../../../storage/conquest.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import { choosePlayer } from '../../../storage/players.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { nameOf } from '../../match/seats.ts';
import { currentPlayerId, refreshOverview } from '../../state/overview.ts';
import { armyFault } from '../camp/camp-terms.ts';
import { campPath, MAP_PATH, startConquestRaid, termsAt } from './conquering.ts';
import { newsInWords } from './conquest-words.ts';

interface WaysOnProps {
  match: SavedMatch;
  isWon: boolean;
  /** The raider's stars, without this raid's and with them. */
  before: Stars;
  after: Stars;
}

function OwnWays({ match, isWon, after, village }: WaysOnProps & { village: number }): JSX.Element {
  const navigate = useNavigate();
  const isOpen = openVillages(after).includes(village);
  const next = nextVillage(after, village);
  // After a defeat, only a village that is not won yet is worth going on to.
  const offered = next && (isWon || starsAt(after, next) === 0) ? next : undefined;
  const isOver = !isOpen || (!next && starsAt(after, village) === 3);
  const leadsOn = isWon && offered !== undefined;
  // The village is raided as it stands today. If the army no longer suits it, its camp says why.
  const again = oneAtATime(async () => {
    const { hero, figures } = match.record.setup as RaidSetup;
    const path = armyFault(termsAt(after, village), figures.army)
      ? campPath(village)
      : await startConquestRaid(village, setUpRaid({ conquest: village, hero, army: withEveryTroop(figures.army) }));
    navigate(path, { replace: true });
  });
  return (
    <>
      <A href={MAP_PATH} replace class="button" classList={{ main: isOver && !leadsOn }}>
        Map
      </A>
      <Show when={isOpen}>
        <A href={campPath(village)} replace class="button">
          Change army
        </A>
        <button type="button" class="button" classList={{ main: !leadsOn && !isOver }} onClick={again}>
          Try again
        </button>
      </Show>
      <Show when={offered}>
        {(number) => (
          <A href={campPath(number())} replace class="button" classList={{ main: leadsOn }}>
            Next village
          </A>
        )}
      </Show>
    </>
  );
}

/** What a Conquest raid has changed, and where to go next. The map and the camps are the current player's. */
export function WaysOn(props: WaysOnProps): JSX.Element {
  const { match } = props;
  const village = villageWithId(match.conquest);
  if (!village) {
    return (
      <A href={MAP_PATH} replace class="button main">
        Map
      </A>
    );
  }
  const news = newsInWords(village, props.before, props.after);
  const newTroops = newlyOpened(props.before, props.after).flatMap((each) => CONQUEST[each - 1].opens ?? []);
  const switchToRaider = (): Promise<unknown> => choosePlayer(raiderOf(match)).then(refreshOverview);
  return (
    <>
      <Show when={news.length > 0}>
        <p class="result-news">
          <For each={newTroops}>{(troop) => <img src={raidSprite(troop)} alt="" />}</For>
          {news.join(' ')}
        </p>
      </Show>
      <div class="ways-on">
        <Show when={raiderOf(match) !== currentPlayerId()} fallback={<OwnWays {...props} village={village} />}>
          <A href="/" class="button">
            Main menu
          </A>
          <button type="button" class="button main" onClick={switchToRaider}>
            Play on as {nameOf(match.seats[0])}
          </button>
        </Show>
      </div>
    </>
  );
}
