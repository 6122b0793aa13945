import type { Verdict } from '../game.ts';
import { otherSeat, type Seat } from '../seat.ts';
import type { World } from '../world.ts';

/** What `Turn.verdict` holds. A win is `WON + seat`. */
const UNDECIDED = 0;
const DRAWN = 1;
const WON = 2;

export function seatToMove({ components: { Turn }, referee }: World): Seat {
  return Turn.seat[referee] as Seat;
}

export function turnsTaken({ components: { Turn }, referee }: World): number {
  return Turn.count[referee];
}

export function giveTurnTo({ components: { Turn }, referee }: World, seat: Seat): void {
  Turn.seat[referee] = seat;
}

/** Counts the turn that was just played, and gives the next one to the other seat. */
export function passTurn({ components: { Turn }, referee }: World): void {
  Turn.count[referee]++;
  Turn.seat[referee] ^= 1;
}

export function isOver({ components: { Turn }, referee }: World): boolean {
  return Turn.verdict[referee] !== UNDECIDED;
}

/** Ends the match. Null declares a draw. */
export function declareWinner({ components: { Turn }, referee }: World, winner: Seat | null): void {
  Turn.verdict[referee] = winner === null ? DRAWN : WON + winner;
}

export function resign(world: World, seat: Seat): void {
  declareWinner(world, otherSeat(seat));
  world.components.Turn.resigned[world.referee] = 1;
}

export function verdictOf({ components: { Turn }, referee }: World): Verdict | null {
  const verdict = Turn.verdict[referee];
  if (verdict === UNDECIDED) return null;
  return { winner: verdict === DRAWN ? null : ((verdict - WON) as Seat), resigned: Turn.resigned[referee] === 1 };
}
