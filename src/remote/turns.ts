import type { GameTypes } from '../ecs/game.ts';
import type { Match } from '../ecs/match.ts';
import { otherSeat, type Seat } from '../ecs/seat.ts';
import { parseJson } from './entries.ts';
import type { RemoteGame } from './remote-game.ts';
import type { Breach, Round } from './round.ts';

/** How far the two lists take a match. `awaited` is null once its rules have ended it. */
export interface Reached<T extends GameTypes> {
  awaited: Seat | null;
  /** The awaited seat's answer is due, to this move. */
  unanswered?: T['command'];
  /** This side's answer, where that is what is due. The move has then been played. */
  answer?: string;
  breach?: Breach;
}

export interface MatchInPlay<T extends GameTypes> {
  game: RemoteGame<T>;
  match: Match<T>;
  /** Receives the events of each move that is played. */
  events: T['event'][];
  /** Tells blind rules the friend's answer. */
  hear?(answer: unknown): void;
}

function breach<T extends GameTypes>(by: Seat, fault: string): Reached<T> {
  return { awaited: null, breach: { kind: 'broken', by, fault } };
}

/** Plays the moves of both lists in turn, by the real rules, and checks each answer against what those give. */
export function playTurns<T extends GameTypes>(
  { game, match, events, hear }: MatchInPlay<T>,
  round: Round,
): Reached<T> {
  const { turns, seat } = round;
  for (let mover = match.waitingFor(); mover !== null; mover = match.waitingFor()) {
    const move = turns[mover].at(0);
    if (move?.kind === 'answer') return breach(mover, 'answered a move that was never made');
    if (move?.kind !== 'move') return { awaited: mover };
    turns[mover].shift();
    const command = parseJson(move.json) as T['command'];
    const other = otherSeat(mover);
    const answer = game.answers && turns[other].at(0);
    if (game.answers) {
      if (answer?.kind === 'move') return breach(other, 'moved out of turn');
      const canAnswerHere = other === seat && !answer;
      if (answer?.kind !== 'answer' && !canAnswerHere) return { awaited: other, unanswered: command };
      if (answer?.kind === 'answer' && other !== seat) hear?.(parseJson(answer.json));
    }
    const played = match.play(mover, command);
    if (!played.ok)
      return breach(mover, `made a move that the rules refuse (${played.reason.replace(/\.( .*)?$/, '')})`);
    if (game.answers) {
      const truth = JSON.stringify(game.answers.answerOf(played.events));
      if (answer?.kind !== 'answer') return { awaited: seat, answer: truth };
      if (answer.json !== truth) return breach(other, 'gave a false answer to a shot');
      turns[other].shift();
    }
    events.push(...played.events);
  }
  return { awaited: null };
}
