import { type Accessor, onCleanup } from 'solid-js';
import type { GameTypes, Outcome } from '../../ecs/game.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';

/** Animates an event, and calls `land` at the moment when the view and the log should show it. */
export type Presenter<T extends GameTypes> = (event: T['event'], land: () => void) => Promise<void>;

/** Gives the view as it stands after one more event, while a move is being shown. */
export type Follow<T extends GameTypes> = (view: T['view'], event: T['event']) => T['view'];

/** What a game's scene and log are drawn from, in a live match or a replay. */
export interface MatchDisplay<T extends GameTypes> {
  names: Pair<string>;
  /** The seat whose view is shown. */
  viewer: Accessor<Seat>;
  /** The seat whose turn is awaited or being shown. */
  mover: Accessor<Seat>;
  view: Accessor<T['view']>;
  /** The events so far, as the viewer may know them. */
  history: Accessor<T['event'][]>;
  outcome: Accessor<Outcome<T> | null>;
  /** Sets the presenter for as long as the calling component lives. */
  presentWith(presenter: Presenter<T>): void;
  /** Multiplies the length of animations. */
  pace(): number;
}

export interface PresenterSlot<T extends GameTypes> extends Pick<MatchDisplay<T>, 'presentWith'> {
  /** Calls `land` exactly once, even where the presenter is missing, fails or never calls it. */
  present: Presenter<T>;
}

/** Holds the presenter of whichever screen is showing. */
export function createPresenterSlot<T extends GameTypes>(): PresenterSlot<T> {
  let presenter: Presenter<T> | undefined;
  return {
    presentWith(given) {
      presenter = given;
      onCleanup(() => {
        if (presenter === given) presenter = undefined;
      });
    },
    async present(event, land) {
      let hasLanded = false;
      const landOnce = (): void => {
        if (hasLanded) return;
        hasLanded = true;
        land();
      };
      await presenter?.(event, landOnce).catch((error) => reportError(error));
      landOnce();
    },
  };
}
