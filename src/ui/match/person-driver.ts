import { type Accessor, batch, createSignal } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { Seat } from '../../ecs/seat.ts';
import type { SeatDriver, Turn } from './seat-driver.ts';

export interface PersonDriver<T extends GameTypes> extends SeatDriver<T> {
  /** The turn that waits for the screen's input, if there is one. */
  turn: Accessor<Turn<T> | undefined>;
}

/** Drives the seats of the people at this device, by holding each turn open until a control plays it. */
export function createPersonDriver<T extends GameTypes>(onTurn: (seat: Seat) => void): PersonDriver<T> {
  const [turn, setTurn] = createSignal<Turn<T>>();
  return {
    turn,
    takeTurn(offered) {
      offered.signal.addEventListener('abort', () => setTurn(undefined));
      // One batch, so that the controls are never enabled before a hand-over has begun.
      batch(() => {
        setTurn(offered);
        onTurn(offered.seat);
      });
    },
  };
}
