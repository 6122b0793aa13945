import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { FIGURES } from '../../series/voyage/figures.ts';
import { resultFor, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import { NO_TALLY, type Tally } from '../../storage/players.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';

type Counted = 'wins' | 'losses' | 'draws';

/** One player's history in one game. */
export interface Standing {
  /** Oldest first. */
  form: Counted[];
  streak: { result: Counted; length: number } | undefined;
  mostWinsRunning: number;
  /** The least turns or shots in a win that was not given to the player, or a voyage's top score. No hint helped. */
  best: number | undefined;
  /** By the opponent's name, the most often met first. */
  headToHead: [string, Tally][];
}

function standingFrom(bouts: { result: Counted; rival: string }[], best: number | undefined): Standing {
  let streak: Standing['streak'];
  let mostWinsRunning = 0;
  const rivals = new Map<string, Tally>();
  for (const { result, rival } of bouts) {
    streak = { result, length: streak?.result === result ? streak.length + 1 : 1 };
    if (result === 'wins') mostWinsRunning = Math.max(mostWinsRunning, streak.length);
    const tally = rivals.get(rival) ?? NO_TALLY;
    rivals.set(rival, { ...tally, [result]: tally[result] + 1 });
  }
  const met = ([, { wins, losses, draws }]: [string, Tally]): number => wins + losses + draws;
  const headToHead = [...rivals].sort((one, other) => met(other) - met(one));
  return { form: bouts.map(({ result }) => result), streak, mostWinsRunning, best, headToHead };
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
  let quickest: number | undefined;
  const bouts = matches.flatMap((match) => {
    const seat = seatOfPlayer(match, playerId);
    const result = seat !== undefined && resultFor(match, seat);
    if (!result) return [];
    const length = result === 'wins' && !match.assisted && !match.record.outcome?.resigned && lengthOf(match, seat);
    if (typeof length === 'number') quickest = Math.min(length, quickest ?? length);
    return [{ result, rival: nameOf(match, otherSeat(seat)) }];
  });
  return standingFrom(bouts, quickest);
}

/** `voyages` are one player's ended ones, oldest first. */
export function voyageStandingOf(voyages: SavedVoyage[]): Standing {
  const scores = voyages.flatMap(({ result, assisted }) => (result && !assisted ? [result.score] : []));
  return standingFrom(
    voyages.map(({ result, tier }) => ({ result: result?.isWon ? 'wins' : 'losses', rival: tierName(tier) })),
    scores.length > 0 ? Math.max(...scores) : undefined,
  );
}

/** A later release may have more tiers. */
export function tierName(tier: number): string {
  return FIGURES.tiers[tier - 1]?.name ?? `Tier ${tier}`;
}
