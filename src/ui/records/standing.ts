import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { resultFor, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import { NO_TALLY, type Tally } from '../../storage/players.ts';

type Counted = 'wins' | 'losses' | 'draws';

/** One player's results in one game. */
export interface Standing {
  /** Oldest first. */
  form: Counted[];
  streak: { result: Counted; length: number } | undefined;
  mostWinsRunning: number;
  /** By the opponent's name, the most often met first. */
  headToHead: [string, Tally][];
}

/** `results` are oldest first. */
export function standingFrom(results: { result: Counted; rival: string }[]): Standing {
  let streak: Standing['streak'];
  let mostWinsRunning = 0;
  const rivals = new Map<string, Tally>();
  for (const { result, rival } of results) {
    streak = { result, length: streak?.result === result ? streak.length + 1 : 1 };
    if (result === 'wins') mostWinsRunning = Math.max(mostWinsRunning, streak.length);
    const tally = rivals.get(rival) ?? NO_TALLY;
    rivals.set(rival, { ...tally, [result]: tally[result] + 1 });
  }
  const met = ([, { wins, losses, draws }]: [string, Tally]): number => wins + losses + draws;
  const headToHead = [...rivals].sort((one, other) => met(other) - met(one));
  return { form: results.map(({ result }) => result), streak, mostWinsRunning, headToHead };
}

/** `matches` are of one game, oldest first. */
export function standingOf(
  playerId: string,
  matches: SavedMatch[],
  nameOf: (match: SavedMatch, seat: Seat) => string,
): Standing {
  return standingFrom(
    matches.flatMap((match) => {
      const seat = seatOfPlayer(match, playerId);
      const result = seat !== undefined && resultFor(match, seat);
      return result ? [{ result, rival: nameOf(match, otherSeat(seat)) }] : [];
    }),
  );
}

/**
 * The length of the player's shortest win that took no hint and was not given up. A stored outcome's summary is not
 * checked until the match is replayed, so `lengthOf` may find anything there.
 */
export function quickestWin<Summary>(
  playerId: string,
  matches: SavedMatch[],
  lengthOf: (summary: Partial<Summary>, seat: Seat) => unknown,
): number | undefined {
  let quickest: number | undefined;
  for (const match of matches) {
    const { outcome } = match.record;
    const seat = seatOfPlayer(match, playerId);
    if (seat === undefined || resultFor(match, seat) !== 'wins' || match.assisted || outcome?.resigned) continue;
    const length = lengthOf(outcome as Partial<Summary>, seat);
    if (typeof length === 'number') quickest = Math.min(length, quickest ?? length);
  }
  return quickest;
}
