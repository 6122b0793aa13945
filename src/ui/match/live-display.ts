import { batch, createSignal } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { Match } from '../../ecs/match.ts';
import type { Seat } from '../../ecs/seat.ts';
import { createPresenterSlot, type Follow, type MatchDisplay } from './match-display.ts';

export interface LiveDisplay<T extends GameTypes> extends Omit<MatchDisplay<T>, 'names' | 'pace'> {
  showEvent(event: T['event']): Promise<void>;
  showPosition(): void;
  /** Shows the match as another person at this device sees it. */
  viewAs(seat: Seat): void;
}

/** The signals that a live match is drawn from. They lag behind the match while a move is being animated. */
export function createLiveDisplay<T extends GameTypes>(
  match: () => Match<T>,
  earlierEvents: T['event'][],
  localSeats: Seat[],
  follow: Follow<T>,
): LiveDisplay<T> {
  const firstMover = match().waitingFor() ?? 0;
  const [viewer, setViewer] = createSignal(localSeats.includes(firstMover) ? firstMover : (localSeats[0] ?? 1));
  const [mover, setMover] = createSignal<Seat>(firstMover);
  const [view, setView] = createSignal(match().view(viewer()));
  const [events, setEvents] = createSignal(earlierEvents);
  const [outcome, setOutcome] = createSignal(match().outcome());
  const { present, presentWith } = createPresenterSlot<T>();
  return {
    viewer,
    mover,
    view,
    history: () => match().redact(events(), viewer()),
    outcome,
    presentWith,
    showEvent(event) {
      const [seen] = match().redact([event], viewer());
      return present(seen, () =>
        batch(() => {
          setView((shown) => follow(shown, seen));
          setEvents((earlier) => [...earlier, event]);
        }),
      );
    },
    showPosition() {
      const seat = match().waitingFor();
      batch(() => {
        setView(() => match().view(viewer()));
        setOutcome(() => match().outcome());
        // Another person at this device becomes the mover only when they are handed it.
        if (seat !== null && (seat === viewer() || !localSeats.includes(seat))) setMover(seat);
      });
    },
    viewAs(seat) {
      batch(() => {
        setViewer(seat);
        setMover(seat);
        setView(() => match().view(seat));
      });
    },
  };
}
