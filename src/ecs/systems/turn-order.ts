import type { Verdict } from '../game.ts';
import { otherSeat, type Seat } from '../seat.ts';
import type { World } from '../world.ts';

/** What `Turn.verdict` holds. A win is `WON + seat`. */
const UNDECIDED = 0;
const DRAWN = 1;
const WON = 2;

export function seatToMove({ components: { Turn }, matchEntity }: World): Seat {
  return Turn.seat[matchEntity] as Seat;
}

export function turnsTaken({ components: { Turn }, matchEntity }: World): number {
  return Turn.count[matchEntity];
}

export function giveTurnTo({ components: { Turn }, matchEntity }: World, seat: Seat): void {
  Turn.seat[matchEntity] = seat;
}

/** Counts the turn that was just played, and gives the next one to the other seat. */
export function passTurn({ components: { Turn }, matchEntity }: World): void {
  Turn.count[matchEntity]++;
  Turn.seat[matchEntity] ^= 1;
}

export function isOver({ components: { Turn }, matchEntity }: World): boolean {
  return Turn.verdict[matchEntity] !== UNDECIDED;
}

/** Ends the match. Null declares a draw. */
export function declareWinner({ components: { Turn }, matchEntity }: World, winner: Seat | null): void {
  Turn.verdict[matchEntity] = winner === null ? DRAWN : WON + winner;
}

export function resign(world: World, seat: Seat): void {
  declareWinner(world, otherSeat(seat));
  world.components.Turn.resigned[world.matchEntity] = 1;
}

export function verdictOf({ components: { Turn }, matchEntity }: World): Verdict | null {
  const verdict = Turn.verdict[matchEntity];
  if (verdict === UNDECIDED) return null;
  return { winner: verdict === DRAWN ? null : ((verdict - WON) as Seat), resigned: Turn.resigned[matchEntity] === 1 };
}
