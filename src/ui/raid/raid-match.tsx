import { createEffect, createSignal, type JSX, Show } from 'solid-js';
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { FORCES, type Force, type Hero, isBuilding, troopsOf } from '../../ecs/raid/figures.ts';
import { COLUMNS, ROWS, type Spot } from '../../ecs/raid/grid.ts';
import { type Raid, raid } from '../../ecs/raid/raid.ts';
import { takeFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { fastForwardIcon, flagIcon, pauseIcon, playIcon, targetIcon } from '../controls/icons.ts';
import type { OpenMatch } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { Log } from '../match/log.tsx';
import { GiveUpDialog, MatchBar } from '../match/match-bar.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { isPerson, seatNames } from '../match/seats.ts';
import { showTips } from '../match/tips.ts';
import { HealthBar } from '../monsters/looks.tsx';
import { notify } from '../shell/notices.tsx';
import { bindRaidKeys } from './bind-raid-keys.ts';
import { createMap } from './map.tsx';
import { RaidControls } from './raid-controls.tsx';
import { RAID_GUIDE, SIEGE_GUIDE } from './raid-guide.tsx';
import { RaidResult } from './raid-result.tsx';
import { createRaidSession } from './raid-session.ts';
import { Pad } from './touch-controls.tsx';
import { villageContents } from './village-contents.ts';
import { clockTime, HERO_NAMES, narrate, scoreInWords, starsOf } from './words.ts';

const FAST = 3;
/** A tap this many cells from the border, or nearer, lands a troop on it. */
const BORDER_REACH = 4;

function borderNear(spot: Spot): Spot | undefined {
  const [row, column] = [Math.max(0, Math.min(ROWS - 1, spot[0])), Math.max(0, Math.min(COLUMNS - 1, spot[1]))];
  const ways: Spot[] = [
    [0, column],
    [ROWS - 1, column],
    [row, 0],
    [row, COLUMNS - 1],
  ];
  const distance = (way: Spot): number => Math.abs(way[0] - row) + Math.abs(way[1] - column);
  return ways.sort((one, other) => distance(one) - distance(other)).find((way) => distance(way) <= BORDER_REACH);
}

function RaidScreen(props: { open: OpenMatch<Raid> }): JSX.Element {
  const [lines, setLines] = createSignal(props.open.events.flatMap(narrate));
  const session = createRaidSession(props.open, (events) => {
    scene.showEvents(events);
    const news = events.flatMap(narrate);
    if (news.length > 0) setLines([...lines(), ...news]);
  });
  const { view, isPaused, setPaused, speed, outcome, series } = session;
  const isSiege = view().rules === 'siege';
  const hero = view().units[0].kind as Hero;
  const [chosen, setChosen] = createSignal<Force>(troopsOf(view().figures).at(0) ?? 'monster');
  const [keepsRanges, setKeepsRanges] = createSignal(false);
  const [isGivingUp, setGivingUp] = createSignal(false);
  const troop = (): Force => [chosen(), ...FORCES].find((each) => view().reserves[each] > 0) ?? chosen();
  const standing = (): number => view().structures.filter(({ kind, health }) => isBuilding(kind) && health > 0).length;
  const send = (command: RaidCommand): void => {
    const refusal = session.play(command);
    if (refusal) notify({ topic: 'raid', message: refusal.reason, isBrief: true });
  };
  const { scene, elements } = createMap(
    () => 1 / speed(),
    {
      tap(spot) {
        const at = borderNear(spot);
        if (isSiege && at && !view().isOver) send({ kind: 'deploy', troop: troop(), at });
      },
    },
    view().monsters,
  );
  createEffect(() => {
    scene.show(villageContents(view(), { showsRanges: isPaused() || keepsRanges() }));
  });
  const togglePause = (): void => setPaused(!isPaused());
  const toggleSpeed = (): void => session.setSpeed(speed() === 1 ? FAST : 1);
  const toggleRanges = (): unknown => setKeepsRanges(!keepsRanges());
  showTips(() => ({ view: view(), hasBegun: view().ticks > 0, isPaused: isPaused() }));
  let clock: HTMLDivElement | undefined;
  const keys = bindRaidKeys(session, { send, togglePause, toggleSpeed, toggleRanges });
  // Start and Resume go with the pause. Their focus passes to the Pause button, where a stray Enter costs nothing.
  createEffect(() => isPaused() || clock?.querySelector('button')?.focus({ preventScroll: true }));

  return (
    <main class="screen raid" classList={{ over: Boolean(outcome()) }}>
      <MatchBar guide={{ ...(isSiege ? SIEGE_GUIDE : RAID_GUIDE), keys }} session={session} quitters={[0]}>
        <div class="raid-status">
          <h1>
            {series?.kind === 'run' && `${series.results.length + 1}. `}
            {view().name}
          </h1>
          <span role="timer">{clockTime(view().figures.timeLimit - view().ticks)}</span>
          <span class="hero-health">
            <span class="visually-hidden">{HERO_NAMES[hero]}</span>
            <HealthBar health={view().units[0].health} max={view().units[0].fullHealth} />
          </span>
          <span>{isSiege ? scoreInWords(view()) : `${standing()} left`}</span>
        </div>
      </MatchBar>
      <div class="map">
        {elements}
        <Show when={!outcome()}>
          <div class="clock" ref={clock}>
            <Pad label={isPaused() ? 'Play' : 'Pause'} class="round" onDown={togglePause}>
              <Icon svg={isPaused() ? playIcon : pauseIcon} />
            </Pad>
            <Pad label="Fast-forward" class="round" isPressed={speed() > 1} onDown={toggleSpeed}>
              <Icon svg={fastForwardIcon} />
            </Pad>
            <Pad label="Ranges" class="round ranges" isPressed={keepsRanges()} onDown={toggleRanges}>
              <Icon svg={targetIcon} />
            </Pad>
          </div>
        </Show>
      </div>
      <Show
        when={outcome()}
        fallback={<RaidControls session={session} troop={troop()} onTroop={setChosen} send={send} />}
      >
        {(ending) => <RaidResult saved={session.saved} ending={ending()} view={view()} />}
      </Show>
      <div class="raid-log">
        <Log lines={lines()} />
        <Show when={isPaused() && !view().isOver}>
          <fieldset class="paused" aria-label="Paused">
            <button type="button" class="button main resume" ref={takeFocus} onClick={togglePause}>
              {view().ticks === 0 ? 'Start' : 'Resume'}
            </button>
            <Show
              when={isSiege && view().stars > 0}
              fallback={
                <button type="button" class="button" onClick={() => setGivingUp(true)}>
                  <Icon svg={flagIcon} />
                  Give up
                </button>
              }
            >
              <button type="button" class="button" onClick={() => send({ kind: 'retreat' })}>
                End with {starsOf(view().stars)}
              </button>
            </Show>
          </fieldset>
        </Show>
      </div>
      <Show when={isGivingUp()}>
        <GiveUpDialog session={session} quitters={[0]} onClose={() => setGivingUp(false)} />
      </Show>
    </main>
  );
}

function RaidScreens(props: { open: OpenMatch<Raid> }): JSX.Element {
  const { seats, record } = props.open.saved;
  const [isCurtained, setCurtained] = createSignal(seats.every(isPerson) && record.ticks === 0 && !record.outcome);
  const [raider, owner] = seatNames(seats);
  return (
    <Show when={isCurtained()} fallback={<RaidScreen open={props.open} />}>
      <Curtain name={raider} task={`raid ${owner}’s village`} isOpenToAll onLift={() => setCurtained(false)} />
    </Show>
  );
}

export default function RaidMatch(): JSX.Element {
  return <MatchRoute game={raid}>{(open) => <RaidScreens open={open} />}</MatchRoute>;
}
