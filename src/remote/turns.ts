import type { GameTypes } from '../ecs/game.ts';
import type { Match } from '../ecs/match.ts';
import { read } from '../ecs/schema.ts';
import { otherSeat, type Seat } from '../ecs/seat.ts';
import { type Entry, parseJson } from './entries.ts';
import type { BlindRules, RemoteGame } from './remote-game.ts';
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
  /** Where the friend's opening is still unknown. */
  blind?: BlindRules<T>;
}

const FALSE_ANSWER = 'gave a false answer to a shot';
const MISPLACED: Partial<Record<Entry['kind'], string>> = {
  move: 'moved out of turn',
  answer: 'answered a move that was never made',
};

function breach<T extends GameTypes>(by: Seat, fault: string): Reached<T> {
  return { awaited: null, breach: { kind: 'broken', by, fault } };
}

/** The lists go no further. Only a stop can honestly be left in either, since a move or an answer follows its cause. */
function awaitSeat<T extends GameTypes>({ turns }: Round, awaited: Seat, unanswered?: T['command']): Reached<T> {
  for (const seat of [awaited, otherSeat(awaited)]) {
    const next = turns[seat].at(0);
    const fault = next && MISPLACED[next.kind];
    if (fault) return breach(seat, fault);
  }
  return { awaited, unanswered };
}

/** The rules' own reason is left out: it speaks to the mover, and may quote their text. */
function refuseMove<T extends GameTypes>(by: Seat): Reached<T> {
  return breach(by, 'made a move that the rules refuse');
}

/** Plays a move that the other side must answer. Gives nothing where play goes on. */
function playAnswered<T extends GameTypes>(
  { match, events, blind }: MatchInPlay<T>,
  { schema, answerOf }: NonNullable<RemoteGame<T>['answers']>,
  round: Round,
  mover: Seat,
  command: T['command'],
): Reached<T> | undefined {
  const answerer = otherSeat(mover);
  const entry = round.turns[answerer].at(0);
  const isOwed = answerer === round.seat && !entry;
  if (entry?.kind !== 'answer' && !isOwed) return awaitSeat(round, answerer, command);
  round.turns[answerer].shift();
  const given = entry?.kind === 'answer' ? read(schema, parseJson(entry.json), 'The answer') : undefined;
  if (given?.ok && answerer === round.friend) blind?.hear(given.value);
  const played = match.play(mover, command);
  if (!played.ok) return refuseMove(mover);
  const truth = JSON.stringify(answerOf(played.events));
  if (!given) return { awaited: answerer, answer: truth };
  if (!given.ok || JSON.stringify(given.value) !== truth) return breach(answerer, FALSE_ANSWER);
  events.push(...played.events);
  return undefined;
}

function playMoves<T extends GameTypes>(inPlay: MatchInPlay<T>, round: Round): Reached<T> {
  const { game, match, events } = inPlay;
  for (let mover = match.waitingFor(); mover !== null; mover = match.waitingFor()) {
    const move = round.turns[mover].at(0);
    if (move?.kind !== 'move') return awaitSeat(round, mover);
    round.turns[mover].shift();
    const command = parseJson(move.json) as T['command'];
    if (game.answers) {
      const reached = playAnswered(inPlay, game.answers, round, mover, command);
      if (reached) return reached;
    } else {
      const played = match.play(mover, command);
      if (!played.ok) return refuseMove(mover);
      events.push(...played.events);
    }
  }
  return { awaited: null };
}

/** Plays the moves of both lists in turn, by the real rules, and checks each answer against what those give. */
export function playTurns<T extends GameTypes>(inPlay: MatchInPlay<T>, round: Round): Reached<T> {
  const reached = playMoves(inPlay, round);
  return reached.breach || (inPlay.blind?.isPossible() ?? true) ? reached : breach(round.friend, FALSE_ANSWER);
}
