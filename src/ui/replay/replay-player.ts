import { type Accessor, batch, type Component, createSignal, type JSX } from 'solid-js';
import type { Game, GameTypes } from '../../ecs/game.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import type { ReplayCursor } from '../../ecs/replay-cursor.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';
import { createPresenterSlot, type Follow, type MatchDisplay } from '../match/match-display.ts';
import { createTickTimer, type TickTimer } from '../match/tick-timer.ts';
import { createPlayback, type Playback, type PlaybackSource } from './playback.ts';

/** The least time between two moves, so that one with nothing to animate can still be read. */
const MOVE_GAP_MS = 200;

export interface ReplayScreenProps<T extends GameTypes> {
  display: MatchDisplay<T>;
  record: MatchRecord<T>;
  /** Changes whenever the position jumps, and the scene must be set afresh. */
  jumps: Accessor<number>;
  bar: JSX.Element;
  controls: JSX.Element;
}

interface TickRates {
  ticksASecond: number;
  /** How far one press of Step goes. */
  ticksAStep: number;
}

/** What a game gives the replay viewer. */
export interface ReplayAdapter<T extends GameTypes> {
  game: Game<T>;
  /** Given by a turn-based game. */
  follow?: Follow<T>;
  /** Given by a real-time game. */
  realTime?: TickRates;
  /** How a match that nobody gave up ended, where naming its winner would not say that. */
  describeEnd?(view: T['view']): string | undefined;
  ReplayScreen: Component<ReplayScreenProps<T>>;
}

export interface ReplayPlayer<T extends GameTypes> extends Playback {
  display: MatchDisplay<T>;
  jumps: Accessor<number>;
  viewAs(seat: Seat): void;
}

/** Plays a record into the same signals that a live match's screen reads. */
export function createReplayPlayer<T extends GameTypes>(
  { follow, realTime }: ReplayAdapter<T>,
  cursor: ReplayCursor<T>,
  names: Pair<string>,
  speed: Accessor<number>,
): ReplayPlayer<T> {
  const [viewer, setViewer] = createSignal<Seat>(0);
  const [view, setView] = createSignal(cursor.match.view(0));
  const [eventsShown, setEventsShown] = createSignal(0);
  const [position, setPosition] = createSignal(0);
  const [jumps, setJumps] = createSignal(0);
  const { present, presentWith } = createPresenterSlot<T>();

  const showPosition = (): void =>
    batch(() => {
      setView(() => cursor.match.view(viewer()));
      setEventsShown(cursor.history.length);
      setPosition(cursor.position);
    });

  function jumpTo(to: number): void {
    cursor.seek(to);
    showPosition();
    setJumps(jumps() + 1);
  }

  async function showMove(signal: AbortSignal): Promise<void> {
    for (const event of cursor.match.redact(cursor.step(), viewer())) {
      if (signal.aborted) break;
      await present(event, () => {
        if (signal.aborted) return;
        setView((shown) => follow?.(shown, event) ?? shown);
        setEventsShown(eventsShown() + 1);
      });
    }
    if (!signal.aborted) showPosition();
    await new Promise((resolve) => setTimeout(resolve, MOVE_GAP_MS / speed()));
  }

  function byFrames({ ticksASecond, ticksAStep }: TickRates): Pick<PlaybackSource, 'stride' | 'onPlay' | 'advance'> {
    let ticksDue: TickTimer;
    return {
      stride: ticksAStep,
      onPlay() {
        ticksDue = createTickTimer(ticksASecond, performance.now());
      },
      async advance(signal) {
        await new Promise(requestAnimationFrame);
        if (signal.aborted || !playback.isPlaying()) return;
        const due = Math.min(ticksDue(performance.now(), speed()), cursor.length - cursor.position);
        const events = Array.from({ length: due }, () => cursor.step()).flat();
        showPosition();
        for (const event of events) present(event, () => {});
      },
    };
  }

  const playback = createPlayback({
    length: cursor.length,
    position,
    jumpTo,
    ...(realTime ? byFrames(realTime) : { advance: showMove }),
  });
  return {
    ...playback,
    jumps,
    viewAs(seat) {
      setViewer(seat);
      playback.seek(position());
    },
    display: {
      names,
      viewer,
      view,
      // The cursor runs a move ahead of what is shown, so these two are read again only when the position changes.
      mover: () => (position() < cursor.length && cursor.match.waitingFor()) || 0,
      outcome: () => (position() === cursor.length ? cursor.match.outcome() : null),
      history: () => cursor.match.redact(cursor.history.slice(0, eventsShown()), viewer()),
      pace: () => 1 / speed(),
      presentWith,
    },
  };
}
