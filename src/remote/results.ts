import type { GameTypes, Verdict } from '../ecs/game.ts';
import type { Match } from '../ecs/match.ts';
import { otherSeat, type Pair, type Seat } from '../ecs/seat.ts';
import { countRounds } from './entries.ts';
import { MUST_UPDATE } from './invitation.ts';
import { progressOf } from './progress.ts';
import { type RemoteMatch, roundOf } from './remote-match.ts';
import type { Ending, Progress } from './round.ts';

/** How a round counts. One that cannot be played again from both sides' secrets has only a verdict. */
export type RoundResult = { round: number; seat: Seat } & (
  | { match: Match<GameTypes> }
  | { noReplay: 'unverified' | 'broken'; verdict: Verdict }
);

export function resultOf({ seat, ending, match }: Progress, round: number): RoundResult | undefined {
  if (ending?.kind === 'played' && match) return { round, seat, match };
  if (ending?.kind === 'unverified') return { round, seat, noReplay: ending.kind, verdict: ending.verdict };
  if (ending?.kind !== 'broken') return undefined;
  return { round, seat, noReplay: ending.kind, verdict: { winner: otherSeat(ending.by), resigned: false } };
}

/** The results that a change may have brought or altered. A friend who is a round behind can still add to that one. */
export function resultsAfter(before: RemoteMatch, after: RemoteMatch): RoundResult[] {
  if (after.own.length === before.own.length && after.friends.length === before.friends.length) return [];
  const round = roundOf(after);
  const rounds = round > 0 && countRounds(before.friends) <= round ? [round - 1, round] : [round];
  return rounds.flatMap((each) => resultOf(progressOf(after, each), each) ?? []);
}

/** Why a round has no ordinary result, for the page and the terminal alike. */
export function explainEnding(ending: Ending, seat: Seat, names: Pair<string>, round = 0): string {
  const friend = names[otherSeat(seat)];
  switch (ending.kind) {
    case 'played':
      return '';
    case 'unverified':
      return `Unverified: ${friend} has not yet shown their fleet, so their answers are unchecked.`;
    case 'broken':
      return ending.by === seat
        ? `This copy of the match was altered: it ${ending.fault}. That is a loss for you.`
        : `${friend} ${ending.fault}. That is a win for you.`;
    case 'dropped': {
      const what =
        round > 0 ? 'the rematch off. Your earlier result stands' : 'this match off. It counts for neither side';
      return `${ending.by === seat ? 'You' : friend} called ${what}.`;
    }
    case 'protested':
      return `${friend}’s game says that a move from here broke the rules, and has ended the match. It does not count here. If you both played fairly, update both games.`;
    case 'taken':
      return 'Someone else joined this match first. Ask for a new invitation.';
    case 'behind':
      return 'This copy of the match is out of date: it came from an older backup, or was played on from another device. Go on where you last moved, or import a backup from there.';
    case 'outdated':
      return MUST_UPDATE;
  }
}
