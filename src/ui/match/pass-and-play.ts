import { type Accessor, batch, createSignal } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import type { HandOver } from './hand-over.ts';
import type { LiveDisplay } from './live-display.ts';

/** What a game says about two people sharing a device. */
export interface PassingRules<T extends GameTypes> {
  /** Whether this view must not be seen by the other person. */
  isSecret(view: T['view']): boolean;
  /** Whether, after these events, a person stays with the result until they pass the device on. */
  waitsForPass?(events: T['event'][]): boolean;
}

export interface PassAndPlay {
  /** Whether the curtain is shown in place of a secret view. */
  isCurtained: Accessor<boolean>;
  liftCurtain(): void;
  /** Whether the last mover is still looking at their result, and must call `pass`. */
  isPassing: Accessor<boolean>;
  pass(): void;
}

/** Passes the device between two people. `passTo` is to be called as each person's turn begins. */
export function createPassAndPlay<T extends GameTypes>(
  rules: PassingRules<T>,
  display: LiveDisplay<T>,
  handOver: HandOver,
  isShared: boolean,
): PassAndPlay & { passTo(seat: Seat): void } {
  const [isCurtained, setCurtained] = createSignal(isShared && rules.isSecret(display.view()));
  const [isPassing, setPassing] = createSignal(false);

  function changeViewer(seat: Seat): void {
    handOver.begin();
    batch(() => {
      setPassing(false);
      display.viewAs(seat);
      setCurtained(rules.isSecret(display.view()));
    });
  }

  return {
    isCurtained,
    liftCurtain() {
      handOver.begin();
      setCurtained(false);
    },
    isPassing,
    pass() {
      if (isPassing() && handOver.admitsInput()) changeViewer(otherSeat(display.viewer()));
    },
    passTo(seat) {
      if (seat === display.viewer()) return;
      if (!rules.waitsForPass?.(display.history())) return changeViewer(seat);
      handOver.begin();
      setPassing(true);
    },
  };
}
