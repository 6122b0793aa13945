import type { Level } from '../../bots/bot.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { isPractice, type SavedMatch } from '../../storage/matches.ts';

/**
 * How a seat won, where the loser did not give up. A win is only `plain` with a hint, in practice, or against somebody
 * at the same device, whose moves the winner could have made.
 */
export function winOf(match: SavedMatch, seat: Seat): 'plain' | 'skilled' | undefined {
  const { outcome } = match.record;
  if (outcome?.winner !== seat || outcome.resigned) return undefined;
  const { kind } = match.seats[otherSeat(seat)];
  return match.assisted || isPractice(match) || kind === 'player' || kind === 'guest' ? 'plain' : 'skilled';
}

/** Undefined where the other seat is not the computer's. */
export function levelAgainst({ seats }: SavedMatch, seat: Seat): Level | undefined {
  const rival = seats[otherSeat(seat)];
  return rival.kind === 'computer' ? rival.level : undefined;
}
