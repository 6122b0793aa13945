import { type Accessor, onMount } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import { type Refusal, refuse } from '../../ecs/result.ts';
import { perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import type { Contestant, SavedMatch } from '../../storage/matches.ts';
import { pace } from '../state/settings.ts';
import type { LiveMatch, Saver } from './autosaver.ts';
import { type AskBot, createBotDriver } from './bot-driver.ts';
import { createHandOver } from './hand-over.ts';
import { createHints, type Hints } from './hints.ts';
import { createLiveDisplay } from './live-display.ts';
import type { Follow, MatchDisplay } from './match-display.ts';
import { createPassAndPlay, type PassAndPlay, type PassingRules } from './pass-and-play.ts';
import { createPersonDriver } from './person-driver.ts';
import type { SeatDriver, Turn } from './seat-driver.ts';
import { isPerson, seatNames } from './seats.ts';
import { createTurnFlow } from './turn-flow.ts';

/** What a turn-based game tells the session. */
export interface SessionConfig<T extends GameTypes> extends PassingRules<T> {
  askBot: AskBot<T>;
  follow: Follow<T>;
}

/** A match as the people at this device see it. */
export interface Session<T extends GameTypes> extends MatchDisplay<T>, PassAndPlay, Hints<T> {
  saved: SavedMatch;
  /** False for a moment after the device changes hands. */
  isSettled: Accessor<boolean>;
  canAct: Accessor<boolean>;
  /** Input that comes out of turn, or from before a hand-over, is refused with no reason to show. */
  play(command: T['command']): Refusal | undefined;
  /** The viewer's move, while it waits for a friend's device to say what it did. */
  unanswered?: Accessor<T['command'] | undefined>;
  record(): MatchRecord<T>;
  giveUp(seat: Seat): void;
  /** Drops the pace to 0 until a person is next to act. Returns whether there was anything to skip. */
  skip(): boolean;
}

/** What a game's screens need for a match that is played at this device. */
export interface LocalMatchProps<T extends GameTypes> {
  live: LiveMatch<T>;
  /** Is called once, by the component that lasts as long as the match. */
  createSaver(): Saver;
}

/** Connects a turn-based match to its seats, its saver and its screens. */
export function createSession<T extends GameTypes>(
  config: SessionConfig<T>,
  { live, createSaver }: LocalMatchProps<T>,
): Session<T> {
  const { match, saved } = live;
  const localSeats = SEATS.filter((seat) => isPerson(saved.seats[seat]));
  const handOver = createHandOver();
  const display = createLiveDisplay(() => match, live.events, localSeats, config.follow);
  const passAndPlay = createPassAndPlay(config, display, handOver, localSeats.length > 1);
  let isSkipping = false;

  const person = createPersonDriver<T>((seat) => {
    // The press that skipped the animation must not also make a move.
    if (isSkipping) handOver.begin();
    isSkipping = false;
    passAndPlay.passTo(seat);
  });
  const driverFor = (contestant: Contestant): SeatDriver<T> =>
    contestant.kind === 'computer' ? createBotDriver(config.askBot, contestant) : person;
  const flow = createTurnFlow({
    match,
    drivers: perSeat((seat) => driverFor(saved.seats[seat])),
    ...createSaver(),
    showEvent: display.showEvent,
    showPosition: display.showPosition,
  });
  const viewersTurn = (): Turn<T> | undefined => (passAndPlay.isPassing() ? undefined : person.turn());

  /** The viewer's turn, unless the press that is being handled began before it could be played. */
  const pressedTurn = (): Turn<T> | undefined => (handOver.admitsInput() ? viewersTurn() : undefined);

  handOver.begin();
  onMount(flow.start);

  return {
    ...display,
    ...passAndPlay,
    ...createHints(saved, config.askBot, pressedTurn),
    saved,
    names: seatNames(saved.seats),
    isSettled: handOver.isSettled,
    canAct: () => viewersTurn() !== undefined && handOver.isSettled(),
    play(command) {
      const turn = pressedTurn();
      return turn ? turn.play(command) : refuse('');
    },
    record: () => match.record(),
    giveUp(seat) {
      isSkipping = true;
      flow.resign(seat);
    },
    pace: () => (isSkipping ? 0 : pace()),
    skip() {
      isSkipping = !person.turn() && !display.outcome();
      return isSkipping;
    },
  };
}
