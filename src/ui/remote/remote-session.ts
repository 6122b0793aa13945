import { batch, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { Match } from '../../ecs/match.ts';
import { refuse } from '../../ecs/result.ts';
import { otherSeat } from '../../ecs/seat.ts';
import { giveUp, play } from '../../remote/actions.ts';
import { roundOf } from '../../remote/remote-match.ts';
import type { Progress } from '../../remote/round.ts';
import { savedRoundOf } from '../../storage/save-remote.ts';
import { createHandOver } from '../match/hand-over.ts';
import { createLiveDisplay } from '../match/live-display.ts';
import type { Follow } from '../match/match-display.ts';
import { seatNames } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import { players } from '../state/overview.ts';
import { pace } from '../state/settings.ts';
import type { Connection } from './connection.ts';

/** An answer that takes longer than this is shown as the friend's turn. */
const ANSWER_MS = 1500;

export type Position = Progress & { match: Match<GameTypes> };

/** Connects one stage of a remote match to its game's screens. Each letter gives a new position to catch up with. */
export function createRemoteSession(
  { messenger, state }: Connection,
  first: Position,
  follow: Follow<GameTypes>,
): Session<GameTypes> {
  const round = roundOf(state().remote);
  const { seat, stage } = first;
  const latest = createMemo((last: Position): Position => {
    const { remote, progress } = state();
    return progress.match && progress.stage === stage && roundOf(remote) === round ? (progress as Position) : last;
  }, first);
  const [shown, setShown] = createSignal(first);
  const [isSaving, setSaving] = createSignal(false);
  const [isAnswerLate, setAnswerLate] = createSignal(Boolean(first.unanswered));
  const handOver = createHandOver();
  let { match } = first;
  const display = createLiveDisplay(() => match, first.events, [seat], follow);
  let isCatchingUp = false;
  let isSkipping = false;
  let isClosed = false;

  async function catchUp(): Promise<void> {
    if (isCatchingUp) return;
    isCatchingUp = true;
    for (let next = latest(); next !== shown() && !isClosed; next = latest()) {
      for (const event of next.events.slice(shown().events.length)) if (!isClosed) await display.showEvent(event);
      // The press that skipped the animation must not also make a move.
      if (isSkipping) handOver.begin();
      isSkipping = false;
      match = next.match;
      batch(() => {
        display.showPosition();
        setShown(next);
      });
    }
    isCatchingUp = false;
  }

  createEffect(on(latest, catchUp));
  createEffect(() => {
    if (!latest().unanswered) return void setAnswerLate(false);
    const timer = setTimeout(() => setAnswerLate(true), ANSWER_MS);
    onCleanup(() => clearTimeout(timer));
  });
  onCleanup(() => {
    isClosed = true;
  });
  handOver.begin();

  const isOwnTurn = (): boolean => shown() === state().progress && shown().isOwnTurn && !isSaving();
  const saved = savedRoundOf(state().remote, round, players(), { record: match.record() });
  return {
    ...display,
    saved,
    names: seatNames(saved.seats),
    mover: () => (isAnswerLate() ? otherSeat(seat) : display.mover()),
    unanswered: () => latest().unanswered,
    isSettled: handOver.isSettled,
    canAct: () => isOwnTurn() && handOver.isSettled(),
    play(command) {
      if (!isOwnTurn() || !handOver.admitsInput()) return refuse('');
      const { remote } = state();
      const played = play(command)(remote);
      if (!played.ok) return played;
      setSaving(true);
      // Where another tab has moved meanwhile, this move was chosen for a position that has passed.
      messenger
        .act((stored) => (stored.own.length === remote.own.length ? play(command)(stored) : refuse('')))
        .finally(() => setSaving(false));
      return undefined;
    },
    record: () => match.record(),
    giveUp: () => void messenger.act(giveUp),
    pace: () => (isSkipping ? 0 : pace()),
    skip() {
      isSkipping = isCatchingUp;
      return isSkipping;
    },
    hint: async () => null,
    isAssisted: () => false,
    isCurtained: () => false,
    liftCurtain() {},
    isPassing: () => false,
    pass() {},
  };
}
