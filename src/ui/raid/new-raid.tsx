import './new-raid.css';
import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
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
import { ConquestCard } from './conquest/conquest-card.tsx';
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
  // As a form, Classic takes the Enter that follows a choice of hero.
  const submit = (event: Event): void => {
    event.preventDefault();
    start();
  };
  return (
    <Screen title="Raid" tools={<GuideButton guide={RAID_GUIDE} />}>
      <div class="raid-modes">
        <ConquestCard />
        <form class="panel classic-card" aria-label="Classic" onSubmit={submit}>
          <header>
            <h2>Classic</h2>
            <Show when={currentPlayer()?.tallies.raid?.bestTicks} fallback={<p>Raze three villages in a row.</p>}>
              {(ticks) => (
                <b>
                  <Icon svg={trophyIcon} /> Your best time is {clockTime(ticks())}.
                </b>
              )}
            </Show>
          </header>
          <HeroChoice />
          <p class="hero-ways">{HERO_WAYS[hero()]}</p>
          <button type="submit" class="button">
            Start the run
          </button>
        </form>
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
    </Screen>
  );
}
