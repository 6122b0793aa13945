import { type Accessor, batch, type Component, createSignal, type JSX, onCleanup } from 'solid-js';
import type { Game, GameTypes } from '../../ecs/game.ts';
import { BEAT } from '../../ecs/raid/figures.ts';
import type { Reel } from '../../ecs/reel.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';
import { createPacer } from '../match/pacer.ts';
import type { Presenter, Showing } from '../match/session.ts';
import type { Playback } from './transport.tsx';

/** The least time between two moves, so that one with nothing to animate can still be read. */
const REST_MS = 200;

export interface StageProps<T extends GameTypes> {
  showing: Showing<T>;
  seed: number;
  /** Changes whenever the position jumps, and the scene must be set afresh. */
  cuts: Accessor<number>;
  bar: JSX.Element;
  controls: JSX.Element;
}

/** What a game gives the replay viewer. */
export interface Theatre<T extends GameTypes> {
  game: Game<T>;
  /** In a turn-based game: the view as it stands after one more event. */
  follow?(view: T['view'], event: T['event']): T['view'];
  Stage: Component<StageProps<T>>;
}

export interface Projector<T extends GameTypes> extends Playback {
  showing: Showing<T>;
  cuts: Accessor<number>;
  viewAs(seat: Seat): void;
}

/** Plays a reel into the same signals that a live match's screen reads. */
export function createProjector<T extends GameTypes>(
  { game, follow }: Theatre<T>,
  reel: Reel<T>,
  names: Pair<string>,
  speed: Accessor<number>,
): Projector<T> {
  const [viewer, setViewer] = createSignal<Seat>(0);
  const [view, setView] = createSignal(reel.match.view(0));
  const [heard, setHeard] = createSignal(0);
  const [position, setPosition] = createSignal(0);
  const [isPlaying, setPlaying] = createSignal(false);
  const [cuts, setCuts] = createSignal(0);
  const stride = game.tick ? BEAT : 1;
  let presenter: Presenter<T> | undefined;
  let isActing = false;

  const settle = (): void =>
    batch(() => {
      setView(() => reel.match.view(viewer()));
      setHeard(reel.history.length);
      setPosition(reel.position);
    });

  function seek(to: number): void {
    reel.seek(Math.max(0, to));
    batch(() => {
      setPlaying(false);
      settle();
      setCuts(cuts() + 1);
    });
  }

  async function showMove(): Promise<void> {
    const cut = cuts();
    for (const event of reel.match.redact(reel.step(), viewer())) {
      const due = heard() + 1;
      const land = (): void => {
        if (cuts() !== cut || heard() === due) return;
        setView((shown) => follow?.(shown, event) ?? shown);
        setHeard(due);
      };
      if (cuts() === cut) await presenter?.(event, land);
      land();
    }
    if (cuts() === cut) settle();
    await new Promise((resolve) => setTimeout(resolve, REST_MS / speed()));
  }

  async function showTicks(ticksDue: ReturnType<typeof createPacer>): Promise<void> {
    await new Promise(requestAnimationFrame);
    const due = isPlaying() ? Math.min(ticksDue(performance.now(), speed()), reel.length - reel.position) : 0;
    const events = Array.from({ length: due }, () => reel.step()).flat();
    settle();
    for (const event of events) presenter?.(event, () => {});
  }

  async function act(): Promise<void> {
    if (isActing) return;
    isActing = true;
    const ticksDue = createPacer(performance.now());
    do {
      if (reel.position < reel.length) await (game.tick ? showTicks(ticksDue) : showMove());
    } while (isPlaying() && reel.position < reel.length);
    isActing = false;
    setPlaying(false);
  }

  onCleanup(() => setPlaying(false));
  return {
    length: reel.length,
    position,
    isPlaying,
    toggle() {
      if (position() === reel.length && !isPlaying()) seek(0);
      if (setPlaying(!isPlaying())) act();
    },
    step: () => (game.tick || isActing ? seek(position() + stride) : act()),
    back: () => seek(position() - stride),
    seek,
    cuts,
    viewAs(seat) {
      setViewer(seat);
      seek(position());
    },
    showing: {
      names,
      viewer,
      view,
      // The reel runs a move ahead of what is shown, so these are read again only as the position settles.
      mover: () => (position() < reel.length && reel.match.waitingFor()) || 0,
      outcome: () => (position() === reel.length ? reel.match.outcome() : null),
      history: () => reel.match.redact(reel.history.slice(0, heard()), viewer()),
      pace: () => 1 / speed(),
      presentWith(given) {
        presenter = given;
      },
    },
  };
}
