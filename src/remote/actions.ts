// What the player here can do. Each action gives the next state, which is to be saved before anything is sent.
import type { GameTypes } from '../ecs/game.ts';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { read } from '../ecs/schema.ts';
import { countRounds, type Entry, type Step } from './entries.ts';
import { remoteGameOf } from './games.ts';
import { commitmentOf, randomText } from './hashes.ts';
import { progressOf, replayRound } from './progress.ts';
import { isRematchOffered, type RemoteMatch, roundOf, seatIn } from './remote-match.ts';
import type { Progress } from './round.ts';

export type Action = (remote: RemoteMatch) => Result<RemoteMatch>;

const NOT_NOW = refuse('It is the other side’s turn.');

/** Adds entries to the own list, and then whatever this side owes with no choice: answers and reveals. */
export function append(remote: RemoteMatch, ...entries: Entry[]): RemoteMatch {
  const next = { ...remote, own: [...remote.own, ...entries], updated: Date.now() };
  const { owed } = progressOf(next);
  return owed.length > 0 ? append(next, ...owed) : next;
}

function commit(remote: RemoteMatch, step: Step, value: unknown): RemoteMatch {
  const round = roundOf(remote);
  const secret = { salt: randomText(), json: JSON.stringify(value) };
  return append(
    { ...remote, draft: undefined, secrets: { ...remote.secrets, [step]: secret } },
    { kind: 'commit', step, hash: commitmentOf(remote.key, round, seatIn(remote, round), step, secret) },
  );
}

export function pick(value: unknown): Action {
  return (remote) => {
    const { stage, isOwnTurn, terms } = progressOf(remote);
    const schema = stage === 'pick' && isOwnTurn && remoteGameOf(remote)?.pickSchema?.(terms);
    if (!schema) return NOT_NOW;
    const picked = read(schema, value, 'The team');
    return picked.ok ? accept(commit(remote, 'pick', picked.value)) : picked;
  };
}

/** A command of the opening stays on this device, and only the hash of the whole opening is sent. */
export function play(command: GameTypes['command']): Action {
  if (command.kind === 'resign') return giveUp;
  return (remote) => {
    const { stage, isOwnTurn, match, seat } = replayRound(remote);
    const game = remoteGameOf(remote);
    if (!isOwnTurn || !match || !game) return NOT_NOW;
    const played = match.play(seat, command);
    if (!played.ok) return played;
    if (stage === 'play') return accept(append(remote, { kind: 'move', json: JSON.stringify(command) }));
    const opening = game.openingAfter(command, match.view(seat));
    const isComplete = read(game.openingSchema, opening, 'The opening').ok;
    return accept(isComplete ? commit(remote, 'opening', opening) : { ...remote, draft: JSON.stringify(opening) });
  };
}

export function hasFriendJoined({ own, friends }: RemoteMatch): boolean {
  return countRounds(friends) >= countRounds(own);
}

/** Until the friend has joined there is nobody to lose to, so the round is only dropped. */
export const giveUp: Action = (remote) =>
  progressOf(remote).ending ? NOT_NOW : accept(append(remote, { kind: hasFriendJoined(remote) ? 'resign' : 'leave' }));

/** A match that has begun can be dropped only while it waits for the friend. Otherwise it must be given up. */
export function canDrop(remote: RemoteMatch, { ending, isOwnTurn, stage }: Progress): boolean {
  return !ending && (!isOwnTurn || stage === 'pick' || !hasFriendJoined(remote));
}

export const drop: Action = (remote) =>
  canDrop(remote, progressOf(remote))
    ? accept(append(remote, { kind: 'leave' }))
    : refuse('Your friend has just moved, so the match was not dropped.');

/** Only a round that was played has a rematch: after any other, this side may yet owe it an entry. */
export function canRematch(remote: RemoteMatch, { ending }: Progress): boolean {
  return !remote.halt && ending?.kind === 'played';
}

function beginRound(remote: RemoteMatch, ...entries: Entry[]): Result<RemoteMatch> {
  if (!canRematch(remote, progressOf(remote))) return NOT_NOW;
  const { name } = remote.own.findLast((entry) => entry.kind === 'hello') ?? {};
  const shownRounds = roundOf(remote) + 1;
  return accept(append({ ...remote, secrets: {}, draft: undefined, shownRounds }, { kind: 'hello', name }, ...entries));
}

/** Offers a rematch, or takes up the friend's offer. */
export const rematch: Action = (remote) => beginRound(remote);

export const declineRematch: Action = (remote) =>
  isRematchOffered(remote) ? beginRound(remote, { kind: 'leave' }) : NOT_NOW;
