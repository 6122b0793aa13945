import { type Accessor, batch, createSignal, onCleanup, onMount } from 'solid-js';
import type { GameTypes, Outcome, Resign } from '../../ecs/game.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import { orThrow, type Refusal, refuse } from '../../ecs/result.ts';
import { otherSeat, type Pair, type Seat } from '../../ecs/seat.ts';
import { markAssisted, type SavedMatch } from '../../storage/matches.ts';
import { pace } from '../state/settings.ts';
import type { Question } from '../work/worker.ts';
import { createAutosaver, type OpenMatch } from './autosaver.ts';
import { createHandOver } from './hand-over.ts';
import { isPerson, seatNames } from './seats.ts';

/** What a turn-based game tells the session. */
export interface SessionConfig<T extends GameTypes> {
  /** Answers with the computer's command. */
  askBot(question: Question<T>): Promise<T['command'] | null>;
  /** Whether this view must not be seen by the other person. */
  isSecret(view: T['view']): boolean;
  /** Whether, after these events, a person stays with the result until they pass the device on. */
  waitsForPass?(events: T['event'][]): boolean;
  /** The view as it stands after one more event, while a turn is being shown. */
  follow(view: T['view'], event: T['event']): T['view'];
}

/** Animates an event, and calls `land` at the moment when the view and the log should show it. */
export type Presenter<T extends GameTypes> = (event: T['event'], land: () => void) => Promise<void>;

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
  presentWith(presenter: Presenter<T>): void;
  /** Multiplies the length of animations. */
  pace(): number;
}

/** A match as the people at this device see it. */
export interface Session<T extends GameTypes> extends MatchDisplay<T> {
  saved: SavedMatch;
  isCurtained: Accessor<boolean>;
  liftCurtain(): void;
  isPassing: Accessor<boolean>;
  pass(): void;
  /** False for a moment after the device changes hands. */
  isSettled: Accessor<boolean>;
  canAct: Accessor<boolean>;
  /** Input that comes out of turn, or from before a hand-over, is refused with no reason to show. */
  play(command: T['command']): Refusal | undefined;
  /** What Hard would play now. Null where the viewer is not to act, or has moved in the meantime. */
  hint(): Promise<T['command'] | null>;
  isAssisted: Accessor<boolean>;
  record(): MatchRecord<T>;
  giveUp(seat: Seat): void;
  /** Drops the pace to 0 until a person is next to act. Returns whether there was anything to skip. */
  skip(): boolean;
}

/** Saves each move, shows it, then passes the turn to the computer or the next person. */
export function createSession<T extends GameTypes>(config: SessionConfig<T>, open: OpenMatch<T>): Session<T> {
  const { match } = open;
  const { seats } = open.saved;
  const isShared = seats.every(isPerson);
  const firstViewer = isShared ? (match.waitingFor() ?? 0) : isPerson(seats[0]) ? 0 : 1;
  const [viewer, setViewer] = createSignal<Seat>(firstViewer);
  const [mover, setMover] = createSignal<Seat>(match.waitingFor() ?? 0);
  const [view, setView] = createSignal(match.view(firstViewer));
  const [events, setEvents] = createSignal(open.events);
  const [outcome, setOutcome] = createSignal(match.outcome());
  const [isCurtained, setCurtained] = createSignal(isShared && config.isSecret(view()));
  const [isWaitingForPerson, setWaitingForPerson] = createSignal(false);
  const [isPassing, setPassing] = createSignal(false);
  const [isAssisted, setAssisted] = createSignal(open.saved.assisted ?? false);
  const handOver = createHandOver();
  const { save, isClosed } = createAutosaver(open);
  let presenter: Presenter<T> | undefined;
  let isSkipping = false;
  let resignation: Seat | undefined;

  async function show(event: T['event']): Promise<void> {
    const [seen] = match.redact([event], viewer());
    let hasLanded = false;
    const land = (): void => {
      if (hasLanded) return;
      hasLanded = true;
      batch(() => {
        setView((shown) => config.follow(shown, seen));
        setEvents((earlier) => [...earlier, event]);
      });
    };
    await presenter?.(seen, land).catch(reportError);
    land();
  }

  function play(seat: Seat, command: T['command'] | Resign): Refusal | Promise<void> {
    const played = match.play(seat, command);
    if (!played.ok) return played;
    setWaitingForPerson(false);
    return (async () => {
      await save();
      for (const event of played.events) if (!isClosed()) await show(event);
      if (!isClosed()) await moveOn();
    })();
  }

  function awaitPerson(seat: Seat): void {
    // The press that skipped the animation must not also make a move.
    if (isSkipping) handOver.begin();
    isSkipping = false;
    batch(() => {
      setWaitingForPerson(true);
      if (seat === viewer()) return;
      if (!config.waitsForPass?.(events())) return turnTo(seat);
      handOver.begin();
      setPassing(true);
    });
  }

  function turnTo(seat: Seat): void {
    handOver.begin();
    batch(() => {
      setPassing(false);
      setViewer(seat);
      setMover(seat);
      setView(() => match.view(seat));
      setCurtained(config.isSecret(view()));
    });
  }

  async function moveOn(): Promise<void> {
    const seat = match.waitingFor();
    batch(() => {
      setView(() => match.view(viewer()));
      setOutcome(() => match.outcome());
      if (seat !== null && !(isShared && seat !== viewer())) setMover(seat);
    });
    if (seat === null) return;
    if (resignation !== undefined) return void play(resignation, { kind: 'resign' });
    const contestant = seats[seat];
    if (contestant.kind !== 'computer') return awaitPerson(seat);
    const command = await config.askBot({ level: contestant.level, seed: contestant.seed, view: match.view(seat) });
    if (isClosed()) return;
    const playing = command ? play(seat, command) : refuse('The computer found no move.');
    if ('ok' in playing) orThrow(playing);
  }

  handOver.begin();
  onMount(moveOn);

  return {
    saved: open.saved,
    names: seatNames(seats),
    viewer,
    mover,
    view,
    history: () => match.redact(events(), viewer()),
    outcome,
    isCurtained,
    liftCurtain() {
      handOver.begin();
      setCurtained(false);
    },
    isPassing,
    pass: () => isPassing() && handOver.admitsInput() && turnTo(otherSeat(viewer())),
    isSettled: handOver.isSettled,
    canAct: () => isWaitingForPerson() && !isPassing() && handOver.isSettled(),
    play(command) {
      if (!isWaitingForPerson() || isPassing() || !handOver.admitsInput()) return refuse('');
      const playing = play(viewer(), command);
      return 'ok' in playing ? playing : undefined;
    },
    async hint() {
      const asked = view();
      const command = isWaitingForPerson() ? await config.askBot({ level: 'hard', seed: 0, view: asked }) : null;
      if (!command || view() !== asked || !isWaitingForPerson()) return null;
      setAssisted(true);
      await markAssisted(open.saved.id);
      return command;
    },
    isAssisted,
    record: () => match.record(),
    giveUp(seat) {
      // In the middle of a turn, it takes effect as soon as the turn has been shown.
      resignation = seat;
      isSkipping = true;
      if (isWaitingForPerson()) play(resignation, { kind: 'resign' });
    },
    presentWith(given) {
      presenter = given;
      onCleanup(() => {
        if (presenter === given) presenter = undefined;
      });
    },
    pace: () => (isSkipping ? 0 : pace()),
    skip() {
      isSkipping = !isWaitingForPerson() && !outcome();
      return isSkipping;
    },
  };
}
