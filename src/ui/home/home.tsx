import './home.css';
import { A } from '@solidjs/router';
import { For, type JSX, onMount, Show } from 'solid-js';
import { Icon } from '../controls/icon.tsx';
import { bookOpenIcon, checkIcon, gearIcon, linkIcon, trophyIcon, usersIcon } from '../controls/icons.ts';
import { GAMES } from '../games.ts';
import { loadKeysOnDemand } from '../keys/first-key.ts';
import { TallyLine } from '../players/tally-line.tsx';
import { InstallButton } from '../shell/install.tsx';
import { isStoragePersistent } from '../shell/persistence.ts';
import { isReadyOffline } from '../shell/service-worker.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayer, overview, players, refreshOverview } from '../state/overview.ts';
import { ContinueList } from './continue-list.tsx';
import { TodayCard } from './today-card.tsx';
import { Welcome } from './welcome.tsx';

const MASCOTS = ['brellyfish', 'stovepinch', 'stooltoad'];

const RESULTS_WORTH_KEEPING = 3;

function hasMuchToLose(): boolean {
  const tallies = players().flatMap((player) => Object.values(player.tallies));
  return tallies.reduce((total, { wins, losses, draws }) => total + wins + losses + draws, 0) >= RESULTS_WORTH_KEEPING;
}

/** A first visit by a link can begin a match, a puzzle or a voyage without passing the welcome. */
function FirstVisit(): JSX.Element {
  return (
    <>
      <ContinueList />
      <Show when={overview().hasGuestPuzzles}>
        <TodayCard />
      </Show>
      <Welcome />
    </>
  );
}

function Menu(): JSX.Element {
  return (
    <>
      <h2 class="greeting">Ahoy, {currentPlayer()?.name ?? 'Guest'}!</h2>
      <ContinueList />
      <TodayCard />
      <nav class="games" aria-label="Games">
        <For each={GAMES}>
          {({ name, title, card, loadRecords }) => (
            <A
              href={card.href ?? `/${name}`}
              class={card.isFeatured ? 'button game featured' : 'button game'}
              style={{ '--base': card.base, '--shade': card.shade }}
            >
              <img src={card.sprite} alt="" />
              <span class="name">{title}</span>
              <span>{card.blurb}</span>
              <Show when={loadRecords && currentPlayer()?.tallies[name] && currentPlayer()}>
                {(player) => <TallyLine player={player()} game={name} />}
              </Show>
            </A>
          )}
        </For>
      </nav>
      <nav class="row fill more" aria-label="More">
        <A href="/logbook" class="button">
          <Icon svg={bookOpenIcon} />
          Logbook
        </A>
        <A href="/records" class="button">
          <Icon svg={trophyIcon} />
          Records
        </A>
        <A href="/players" class="button">
          <Icon svg={usersIcon} />
          Players
        </A>
        <A href="/settings" class="button">
          <Icon svg={gearIcon} />
          Settings
        </A>
        <A href="/open" class="button">
          <Icon svg={linkIcon} />
          Open a link
        </A>
        <InstallButton />
      </nav>
      <Show when={isStoragePersistent() === false && hasMuchToLose()}>
        <p class="panel backup-advice">
          This browser may clear your records. Install the game, or <A href="/players">make a backup</A>.
        </p>
      </Show>
    </>
  );
}

export function Home(): JSX.Element {
  loadKeysOnDemand();
  onMount(refreshOverview);
  followOtherTabs(/^(unfinished|voyage):/, refreshOverview);
  return (
    <main class="home">
      <header class="banner">
        <h1>
          <span>Skirmish</span> <span>Isles</span>
        </h1>
        <div class="isle">
          <For each={MASCOTS}>{(id) => <img src={`sprites/monsters/${id}.svg`} alt="" />}</For>
        </div>
      </header>
      <div class="menu stack">
        <Show when={overview().players} fallback={<FirstVisit />}>
          <Menu />
        </Show>
        <p class="offline" role="status">
          <Show when={isReadyOffline()}>
            <span>
              <Icon svg={checkIcon} /> Ready to play offline
            </span>
          </Show>
        </p>
      </div>
    </main>
  );
}
