import './raid.css';
import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { startRun } from '../../series/raid/series.ts';
import { storeNewMatch } from '../../storage/matches.ts';
import { Icon } from '../controls/icon.tsx';
import { hammerIcon, trophyIcon, usersIcon } from '../controls/icons.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { usualSeats } from '../match/seat-picker.tsx';
import { matchPath } from '../match/seats.ts';
import { currentPlayer } from '../state/overview.ts';
import { HeroChoice, hero } from './hero-choice.tsx';
import { RAID_GUIDE } from './raid-guide.tsx';
import { nextRaid } from './raiding.ts';
import { clockTime, HERO_WAYS } from './words.ts';

export default function NewRaid(): JSX.Element {
  const navigate = useNavigate();
  const start = oneAtATime(async (): Promise<void> => {
    const raid = nextRaid(startRun(hero()), usualSeats());
    if (raid) navigate(matchPath(await storeNewMatch(raid)), { replace: true });
  });
  return (
    <Screen title="Raid" tools={<GuideButton guide={RAID_GUIDE} />}>
      <div class="sheet">
        <div class="panel lobby raid-lobby">
          <div class="poster" />
          <div class="stack">
            <HeroChoice />
            <div class="hero-lesson">
              <img src={raidSprite(hero())} alt="" />
              <p>{HERO_WAYS[hero()]}</p>
            </div>
            <p>
              Raze three villages, each harder than the last.{' '}
              <Show when={currentPlayer()?.tallies.raid?.bestTicks}>
                {(ticks) => (
                  <b>
                    <Icon svg={trophyIcon} /> Your best time is {clockTime(ticks())}.
                  </b>
                )}
              </Show>
            </p>
            <div class="row fill">
              <A href="/raid/villages" class="button">
                <Icon svg={hammerIcon} />
                Villages
              </A>
              <A href="/raid/feud" class="button">
                <Icon svg={usersIcon} />
                Raid a friend
              </A>
            </div>
          </div>
        </div>
      </div>
      <div class="row fill confirm">
        <button type="button" class="button main" onClick={start}>
          Start the run
        </button>
      </div>
    </Screen>
  );
}
