import { type Accessor, createMemo, createSignal, For, type JSX, onMount, Show } from 'solid-js';
import { attackLine, closingLine, openingLine } from '../../ecs/arena/log.ts';
import type { ArenaTeam } from '../../ecs/arena/setup.ts';
import { SEATS, type Seat } from '../../ecs/seat.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { Log } from '../match/log.tsx';
import { createBattlefield } from '../monsters/battlefield.tsx';
import { HealthBar, TypeBadge } from '../monsters/looks.tsx';
import { PlaybackControls } from '../replay/playback-controls.tsx';
import { settings } from '../state/settings.ts';
import { arenaGuide } from './arena-guide.tsx';
import { createBattlePlayback, type FoughtBattle, frontAfter, spriteIn } from './battle-playback.ts';
import { LogTools } from './log-tools.tsx';
import { attackAt } from './transcript.ts';

/** The log on screen starts afresh after this many lines. Copy and Download give all of it. */
const LOG_PAGE = 200;
const QUEUE_SHOWN = 4;

function TeamFront(props: { fought: FoughtBattle; seat: Seat; shown: number }): JSX.Element {
  const { name, monsters } = props.fought.draft.teams[props.seat];
  const front = createMemo(() => frontAfter(props.fought, props.shown, props.seat));
  const behind = (): number => monsters.length - front().place - 1;
  return (
    <section class="team-card" data-seat={props.seat} aria-label={`Team ${props.seat + 1}`}>
      <p class="owner">{name}</p>
      <Show when={monsters.at(front().place)} fallback={<p class="queue">All out</p>}>
        {(monster) => (
          <>
            <div class="active">
              <h2>{monster().name}</h2>
              <Show when={monster().type}>{(type) => <TypeBadge type={type()} />}</Show>
              <HealthBar health={front().health} max={Number(monster().health)} />
            </div>
            <p class="queue">
              <For
                each={monsters.slice(front().place + 1, front().place + 1 + QUEUE_SHOWN)}
                fallback="The last one standing"
              >
                {(next, index) => (
                  <img src={spriteIn(props.fought, props.seat, front().place + 1 + index())} alt={next.name} />
                )}
              </For>
              {behind() > QUEUE_SHOWN && `+${(behind() - QUEUE_SHOWN).toLocaleString('en')}`}
            </p>
          </>
        )}
      </Show>
    </section>
  );
}

interface WatchProps {
  title: string;
  fought: FoughtBattle;
  /** Where the fight is a step within its address: undoes that step. */
  onBack?: () => void;
  /** The controls for what to do next. They must not tell the winner until the end has been shown. */
  children: (hasEnded: Accessor<boolean>, skip: () => void) => JSX.Element;
}

export function Watch(props: WatchProps): JSX.Element {
  const { fought } = props;
  const { attacks, ending, log } = fought.transcript;
  const teams = fought.draft.teams as ArenaTeam[];
  const [speed, setSpeed] = createSignal(settings().speed === 'normal' ? 1 : 2);
  const { scene, elements } = createBattlefield('arena', () => 1 / speed());
  const playback = createBattlePlayback(fought, scene);
  const { position: shown, seek, toggle } = playback;
  const skip = (): void => seek(ending.attacks);
  const hasEnded = createMemo((hadEnded: boolean) => hadEnded || shown() === ending.attacks, false);

  const lines = createMemo(() => {
    const from = Math.max(0, Math.floor(shown() / LOG_PAGE - 0.25) * LOG_PAGE);
    return [
      from === 0 ? openingLine(teams) : `… ${from.toLocaleString('en')} earlier attacks`,
      ...Array.from({ length: shown() - from }, (_, index) => attackLine(teams, attackAt(attacks, from + index))),
      ...(shown() === ending.attacks ? [closingLine(teams, ending.winner)] : []),
    ];
  });

  onMount(() => (settings().speed === 'instant' ? skip() : toggle()));

  return (
    <Screen
      title={props.title}
      onBack={props.onBack}
      tools={
        <>
          <LogTools log={log} />
          <GuideButton guide={arenaGuide(fought.draft.chart)} />
        </>
      }
    >
      <div class="arena-watch">
        <div class="battlefield">
          {elements}
          <For each={SEATS}>{(seat) => <TeamFront fought={fought} seat={seat} shown={shown()} />}</For>
          <Show when={shown() === ending.attacks}>
            <p class="verdict">{ending.winner === null ? 'A draw!' : `${teams[ending.winner].name} wins!`}</p>
          </Show>
        </div>
        <Log lines={lines()} />
        <div class="next-steps">{props.children(hasEnded, skip)}</div>
        <PlaybackControls playback={playback} speed={speed()} onSpeed={setSpeed} />
      </div>
    </Screen>
  );
}
