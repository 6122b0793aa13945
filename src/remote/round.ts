import type { GameTypes, Verdict } from '../ecs/game.ts';
import type { Match } from '../ecs/match.ts';
import { otherSeat, type Pair, perSeat, SEATS, type Seat } from '../ecs/seat.ts';
import { type Entry, entriesOfRound, findEntry, type Step } from './entries.ts';
import { commitmentOf } from './hashes.ts';
import { type Halt, type RemoteMatch, type Secret, seatIn } from './remote-match.ts';

/** A side that broke the rules, and how, worded to follow its name. */
export interface Breach {
  kind: 'broken';
  by: Seat;
  fault: string;
}

export type Ending =
  /** The match holds an ordinary record. */
  | { kind: 'played' }
  /** The friend has yet to reveal their opening, so their answers are unchecked. */
  | { kind: 'unverified'; verdict: Verdict }
  | Breach
  /** These count for neither side. */
  | { kind: 'dropped' | 'protested'; by: Seat }
  | { kind: Halt | 'outdated' };

/** Where a round stands for one side. */
export interface Progress<T extends GameTypes = GameTypes> {
  seat: Seat;
  stage: 'terms' | Step | 'play';
  /** Whether the player here has something to choose. */
  isOwnTurn: boolean;
  /** The game's options, once they are known. */
  terms?: unknown;
  /** The match as far as this side can know it: while it makes its opening, and from when both have. */
  match?: Match<T>;
  events: T['event'][];
  /** This side's move, while it waits for its answer. */
  unanswered?: T['command'];
  /** Entries that are due from this side, and need no choice. */
  owed: Entry[];
  ending?: Ending;
}

/** One round of a remote match, by seat. */
export interface Round {
  remote: RemoteMatch;
  index: number;
  seat: Seat;
  friend: Seat;
  entries: Pair<Entry[]>;
  /** The entries that are taken in turn, and are yet to be played. */
  turns: Pair<Entry[]>;
}

const IN_TURN: Entry['kind'][] = ['move', 'answer', 'resign', 'leave'];

export function openRound(remote: RemoteMatch, index: number): Round {
  const seat = seatIn(remote, index);
  const entries = perSeat((each) => entriesOfRound(each === seat ? remote.own : remote.friends, index));
  // An own protest is left out, so that the breach behind it is found again.
  const isInTurn = (each: Seat, { kind }: Entry): boolean =>
    IN_TURN.includes(kind) || (kind === 'protest' && each !== seat);
  const turns = perSeat((each) => entries[each].filter((entry) => isInTurn(each, entry)));
  return { remote, index, seat, friend: otherSeat(seat), entries, turns };
}

export interface Stop {
  kind: 'resign' | 'leave' | 'protest';
  by: Seat;
}

/**
 * Who has stopped a round that waits for `awaited`. A stop takes effect only there, after any move that crossed it on
 * the way, so both sides come to the same ending. Giving up comes before dropping.
 */
export function stopOf({ turns }: Round, awaited: Seat): Stop | undefined {
  for (const kind of ['resign', 'leave', 'protest'] as const) {
    const by = [awaited, otherSeat(awaited)].find((seat) => turns[seat].at(0)?.kind === kind);
    if (by !== undefined) return { kind, by };
  }
  return undefined;
}

export function hasCommitted({ entries }: Round, seat: Seat, step: Step): boolean {
  return findEntry(entries[seat], 'commit', step) !== undefined;
}

/** The secret that a seat has revealed or, for this side, still holds. */
export function secretOf(round: Round, seat: Seat, step: Step): Secret | undefined {
  if (!hasCommitted(round, seat, step)) return undefined;
  return (
    findEntry(round.entries[seat], 'reveal', step) ?? (seat === round.seat ? round.remote.secrets[step] : undefined)
  );
}

/** A seat whose secret is not the one that it committed to. */
export function findChanger(round: Round, step: Step): Seat | undefined {
  return SEATS.find((seat) => {
    const secret = secretOf(round, seat, step);
    const { hash } = findEntry(round.entries[seat], 'commit', step) ?? {};
    return secret && commitmentOf(round.remote.key, round.index, seat, step, secret) !== hash;
  });
}

/** This side's reveal, unless it is made already. */
export function revealOf(round: Round, step: Step): Entry[] {
  const secret = secretOf(round, round.seat, step);
  const isDue = secret && !findEntry(round.entries[round.seat], 'reveal', step);
  return isDue ? [{ kind: 'reveal', step, salt: secret.salt, json: secret.json }] : [];
}

/** This side's reveal in a round that goes on. It waits until the friend has committed. */
export function exchangeOf(round: Round, step: Step): Entry[] {
  return hasCommitted(round, round.friend, step) ? revealOf(round, step) : [];
}
