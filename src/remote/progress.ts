// A pure function of both lists and one's own secrets. Both devices run it, and so come to the same record.
import type { GameTypes } from '../ecs/game.ts';
import { Match } from '../ecs/match.ts';
import { read } from '../ecs/schema.ts';
import { type Pair, perSeat, SEATS, type Seat } from '../ecs/seat.ts';
import { type Entry, findEntry, parseJson } from './entries.ts';
import { remoteGameOf } from './games.ts';
import { seedOf } from './hashes.ts';
import type { RemoteGame } from './remote-game.ts';
import { HOST, type RemoteMatch, roundOf } from './remote-match.ts';
import {
  type Breach,
  type Ending,
  exchangeOf,
  findChanger,
  hasCommitted,
  openRound,
  type Progress,
  type Round,
  revealOf,
  type Stop,
  secretOf,
  stopOf,
} from './round.ts';
import { knownTerms, readTerms } from './terms.ts';
import { type MatchInPlay, playTurns } from './turns.ts';

/** What a stage adds to the progress. */
type Finding = Partial<Progress>;

function callOff({ kind, by }: Stop): Ending {
  return { kind: kind === 'protest' ? 'protested' : 'dropped', by };
}

/** The honest side protests. A side whose own copy was altered gives up and reveals, so that its friend is told. */
function judge(round: Round, breach: Breach): Finding {
  const isOwn = breach.by === round.seat;
  const kind = isOwn ? 'resign' : 'protest';
  const stop: Entry[] = findEntry(round.entries[round.seat], kind) ? [] : [{ kind }];
  return { ending: breach, owed: isOwn ? [...stop, ...revealOf(round, 'pick'), ...revealOf(round, 'opening')] : stop };
}

function blame(round: Round, by: Seat, fault: string): Finding {
  return judge(round, { kind: 'broken', by, fault });
}

/** Before there is a setup there is no match to lose, so any stop calls the round off. */
function awaitSetup(round: Round, isOwnTurn: boolean, owed: Entry[] = []): Finding {
  const stop = stopOf(round, 0);
  return stop ? { ending: callOff(stop) } : { isOwnTurn, owed };
}

function giveUp(match: Match<GameTypes>, by: Seat): Finding {
  match.play(by, { kind: 'resign' });
  return { match, ending: { kind: 'played' } };
}

/** Until both openings are settled. The match is shown only while this side makes its own. */
function awaitOpenings(game: RemoteGame, round: Round, create: (blind?: boolean) => MatchInPlay<GameTypes>): Finding {
  const { seat, friend, remote } = round;
  const stop = stopOf(round, 0);
  if (stop && stop.kind !== 'resign') return { ending: callOff(stop) };
  // The reveal cannot wait for the friend's commitment, which may come after a rematch has replaced the secret.
  if (stop) return { stage: 'play', owed: revealOf(round, 'opening'), ...giveUp(create().match, stop.by) };
  if (hasCommitted(round, seat, 'opening')) return { owed: game.answers ? [] : exchangeOf(round, 'opening') };
  const { match } = create(true);
  if (friend < seat) for (const command of game.standIn) match.play(friend, command);
  const draft = parseJson(remote.draft ?? '[]');
  for (const command of Array.isArray(draft) ? draft : []) match.play(seat, command);
  return { match, isOwnTurn: true };
}

function playOpening({ game, match, events }: MatchInPlay<GameTypes>, round: Round, seat: Seat): boolean {
  const secret = secretOf(round, seat, 'opening');
  const opening = secret && read(game.openingSchema, parseJson(secret.json), 'The opening');
  if (opening && !opening.ok) return false;
  return (opening?.value ?? game.standIn).every((command) => {
    const played = match.play(seat, command);
    if (played.ok) events.push(...played.events);
    return played.ok;
  });
}

function followPlay(inPlay: MatchInPlay<GameTypes>, round: Round): Finding {
  const { match } = inPlay;
  const cheat = SEATS.find((seat) => !playOpening(inPlay, round, seat));
  if (cheat !== undefined) return blame(round, cheat, 'began in a way that the rules refuse');
  const { awaited, unanswered, answer, breach } = playTurns(inPlay, round);
  if (breach) return judge(round, breach);
  if (answer !== undefined) return { owed: [{ kind: 'answer', json: answer }] };
  const stop = awaited !== null && stopOf(round, awaited);
  if (stop && stop.kind !== 'resign') return { ending: callOff(stop) };
  if (stop) match.play(stop.by, { kind: 'resign' });
  const outcome = match.outcome();
  if (!outcome) return { isOwnTurn: awaited === round.seat, unanswered };
  const verdict = { winner: outcome.winner, resigned: outcome.resigned };
  return {
    owed: revealOf(round, 'opening'),
    ending: secretOf(round, round.friend, 'opening') ? { kind: 'played' } : { kind: 'unverified', verdict },
  };
}

function followMatch(game: RemoteGame, round: Round, setup: unknown, seed: number): Finding {
  const create = (isBlind = false): MatchInPlay<GameTypes> => {
    const blind = isBlind ? game.answers?.blindTo(round.friend) : undefined;
    const match = new Match(blind?.rules ?? game.rules, setup, seed, round.remote.rulesVersion);
    return { game, match, events: [], blind };
  };
  const changer = findChanger(round, 'opening');
  if (changer !== undefined) return { stage: 'opening', ...blame(round, changer, game.changedOpening) };
  const isSettled = (seat: Seat): boolean =>
    game.answers ? hasCommitted(round, seat, 'opening') : Boolean(findEntry(round.entries[seat], 'reveal', 'opening'));
  if (!SEATS.every(isSettled)) return { stage: 'opening', ...awaitOpenings(game, round, create) };
  const inPlay = create(!secretOf(round, round.friend, 'opening'));
  return { stage: 'play', match: inPlay.match, events: inPlay.events, ...followPlay(inPlay, round) };
}

function followPicks(game: RemoteGame, round: Round, terms: unknown): Finding {
  const schema = game.pickSchema?.(terms);
  if (!schema) return followMatch(game, round, game.setupOf(terms, [null, null]), 0);
  const changer = findChanger(round, 'pick');
  if (changer !== undefined) return blame(round, changer, 'changed the team after picking it');
  const [first, second] = perSeat((seat) => findEntry(round.entries[seat], 'reveal', 'pick'));
  if (!first || !second || !SEATS.every((seat) => hasCommitted(round, seat, 'pick')))
    return awaitSetup(round, !hasCommitted(round, round.seat, 'pick'), exchangeOf(round, 'pick'));
  const picks: Pair<unknown> = [parseJson(first.json), parseJson(second.json)];
  const cheat = SEATS.find((seat) => !read(schema, picks[seat], 'The team').ok);
  if (cheat !== undefined) return blame(round, cheat, 'picked a team that the rules refuse');
  return followMatch(game, round, game.setupOf(terms, picks), seedOf([first.salt, second.salt]));
}

function followRound(round: Round): Finding {
  const { remote } = round;
  const game = remoteGameOf(remote);
  const json = knownTerms(remote);
  if (game && json === undefined) return awaitSetup(round, false);
  const terms = game && json !== undefined && readTerms(game, json);
  if (!game || !terms) return { ending: { kind: 'outdated' } };
  const isAsked = remote.side === HOST && findEntry(remote.friends, 'hello')?.needsTerms;
  if (isAsked && json && !findEntry(remote.own, 'terms')) return { owed: [{ kind: 'terms', json }] };
  return { terms, stage: 'pick', ...followPicks(game, round, terms) };
}

/** Plays a round from its start. The match that it gives is the caller's to change. */
export function replayRound(remote: RemoteMatch, index: number = roundOf(remote)): Progress {
  const round = openRound(remote, index);
  const found: Progress = {
    seat: round.seat,
    stage: 'terms',
    isOwnTurn: false,
    events: [],
    owed: [],
    ...followRound(round),
  };
  return remote.halt ? { ...found, isOwnTurn: false, owed: [], ending: found.ending ?? { kind: remote.halt } } : found;
}

/** A state is never changed in place, and several callers ask about each. A long match is slow to play again. */
const known = new WeakMap<RemoteMatch, Progress>();

/** Where a round stands: by default, the one that this side is in. Its match is shared, and only to be looked at. */
export function progressOf(remote: RemoteMatch, index: number = roundOf(remote)): Progress {
  if (index !== roundOf(remote)) return replayRound(remote, index);
  const progress = known.get(remote) ?? replayRound(remote);
  known.set(remote, progress);
  return progress;
}
