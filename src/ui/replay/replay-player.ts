import { type Accessor, batch, type Component, createSignal, type JSX, onCleanup } from 'solid-js';
import type { Game, GameTypes } from '../../ecs/game.ts';
import { BEAT } from '../../ecs/raid/figures.ts';
import type { ReplayCursor } from '../../ecs/replay-cursor.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';
import type { MatchDisplay, Presenter } from '../match/match-display.ts';
import { createTickTimer } from '../match/tick-timer.ts';
import type { Playback } from './playback-controls.tsx';

/** The least time between two moves, so that one with nothing to animate can still be read. */
const REST_MS = 200;

export interface ReplayScreenProps<T extends GameTypes> {
  display: MatchDisplay<T>;
  seed: number;
  /** Changes whenever the position jumps, and the scene must be set afresh. */
  jumps: Accessor<number>;
  bar: JSX.Element;
  controls: JSX.Element;
}

/** What a game gives the replay viewer. */
export interface ReplayAdapter<T extends GameTypes> {
  game: Game<T>;
  /** In a turn-based game: the view as it stands after one more event. */
  follow?(view: T['view'], event: T['event']): T['view'];
  ReplayScreen: Component<ReplayScreenProps<T>>;
}

export interface ReplayPlayer<T extends GameTypes> extends Playback {
  display: MatchDisplay<T>;
  jumps: Accessor<number>;
  viewAs(seat: Seat): void;
}

/** Plays a reel into the same signals that a live match's screen reads. */
export function createReplayPlayer<T extends GameTypes>(
  { game, follow }: ReplayAdapter<T>,
  cursor: ReplayCursor<T>,
  names: Pair<string>,
  speed: Accessor<number>,
): ReplayPlayer<T> {
  const [viewer, setViewer] = createSignal<Seat>(0);
  const [view, setView] = createSignal(cursor.match.view(0));
  const [heard, setHeard] = createSignal(0);
  const [position, setPosition] = createSignal(0);
  const [isPlaying, setPlaying] = createSignal(false);
  const [jumps, setJumps] = createSignal(0);
  const stride = game.tick ? BEAT : 1;
  let presenter: Presenter<T> | undefined;
  let isActing = false;

  const settle = (): void =>
    batch(() => {
      setView(() => cursor.match.view(viewer()));
      setHeard(cursor.history.length);
      setPosition(cursor.position);
    });

  function seek(to: number): void {
    cursor.seek(Math.max(0, to));
    batch(() => {
      setPlaying(false);
      settle();
      setJumps(jumps() + 1);
    });
  }

  async function showMove(): Promise<void> {
    const cut = jumps();
    for (const event of cursor.match.redact(cursor.step(), viewer())) {
      const due = heard() + 1;
      const land = (): void => {
        if (jumps() !== cut || heard() === due) return;
        setView((shown) => follow?.(shown, event) ?? shown);
        setHeard(due);
      };
      if (jumps() === cut) await presenter?.(event, land);
      land();
    }
    if (jumps() === cut) settle();
    await new Promise((resolve) => setTimeout(resolve, REST_MS / speed()));
  }

  async function showTicks(ticksDue: ReturnType<typeof createTickTimer>): Promise<void> {
    await new Promise(requestAnimationFrame);
    const due = isPlaying() ? Math.min(ticksDue(performance.now(), speed()), cursor.length - cursor.position) : 0;
    const events = Array.from({ length: due }, () => cursor.step()).flat();
    settle();
    for (const event of events) presenter?.(event, () => {});
  }

  async function act(): Promise<void> {
    if (isActing) return;
    isActing = true;
    const ticksDue = createTickTimer(performance.now());
    do {
      if (cursor.position < cursor.length) await (game.tick ? showTicks(ticksDue) : showMove());
    } while (isPlaying() && cursor.position < cursor.length);
    isActing = false;
    setPlaying(false);
  }

  onCleanup(() => setPlaying(false));
  return {
    length: cursor.length,
    position,
    isPlaying,
    toggle() {
      if (position() === cursor.length && !isPlaying()) seek(0);
      if (setPlaying(!isPlaying())) act();
    },
    step: () => (game.tick || isActing ? seek(position() + stride) : act()),
    back: () => seek(position() - stride),
    seek,
    jumps,
    viewAs(seat) {
      setViewer(seat);
      seek(position());
    },
    display: {
      names,
      viewer,
      view,
      // The reel runs a move ahead of what is shown, so these are read again only as the position settles.
      mover: () => (position() < cursor.length && cursor.match.waitingFor()) || 0,
      outcome: () => (position() === cursor.length ? cursor.match.outcome() : null),
      history: () => cursor.match.redact(cursor.history.slice(0, heard()), viewer()),
      pace: () => 1 / speed(),
      presentWith(given) {
        presenter = given;
      },
    },
  };
}
