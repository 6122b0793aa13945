import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { resultFor, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import { NO_TALLY, type Tally } from '../../storage/players.ts';

type Counted = 'wins' | 'losses' | 'draws';

/** One player's history in one game. */
export interface Standing {
  /** Oldest first. */
  form: Counted[];
  streak: { result: Counted; length: number } | undefined;
  mostWinsRunning: number;
  /** The least turns or shots in a win that was neither given to the player nor helped by a hint. */
  quickestWin: number | undefined;
  /** By the opponent's name, the most often met first. */
  headToHead: [string, Tally][];
}

function lengthOf({ record: { outcome } }: SavedMatch, seat: Seat): unknown {
  const summary: { turns?: unknown; shots?: unknown[] } = { ...(outcome as object) };
  return summary.turns ?? summary.shots?.[seat];
}

/** `matches` are of one game, oldest first. */
export function standingOf(
  playerId: string,
  matches: SavedMatch[],
  nameOf: (match: SavedMatch, seat: Seat) => string,
): Standing {
  const standing: Standing = {
    form: [],
    streak: undefined,
    mostWinsRunning: 0,
    quickestWin: undefined,
    headToHead: [],
  };
  const rivals = new Map<string, Tally>();
  for (const match of matches) {
    const seat = seatOfPlayer(match, playerId);
    const result = seat !== undefined && resultFor(match, seat);
    if (!result) continue;
    standing.form.push(result);
    standing.streak = { result, length: standing.streak?.result === result ? standing.streak.length + 1 : 1 };
    if (result === 'wins') standing.mostWinsRunning = Math.max(standing.mostWinsRunning, standing.streak.length);
    const length = result === 'wins' && !match.assisted && !match.record.outcome?.resigned && lengthOf(match, seat);
    if (typeof length === 'number') standing.quickestWin = Math.min(length, standing.quickestWin ?? length);
    const rival = nameOf(match, otherSeat(seat));
    const tally = rivals.get(rival) ?? NO_TALLY;
    rivals.set(rival, { ...tally, [result]: tally[result] + 1 });
  }
  const met = ([, { wins, losses, draws }]: [string, Tally]): number => wins + losses + draws;
  return { ...standing, headToHead: [...rivals].sort((one, other) => met(other) - met(one)) };
}
