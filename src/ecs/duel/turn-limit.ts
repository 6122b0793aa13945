import { declareWinner, isOver, turnsTaken, verdictOf } from '../systems/turn-order.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

/** How many more turns seat 0 may take. */
export function turnsLeft(world: DuelWorld, turnLimit: number): number {
  return turnLimit - ((turnsTaken(world) + 1 - world.setup.first) >> 1);
}

/** Seat 0 loses a battle that it has not won by the end of its last turn. A draw is no win, so it loses that too. */
export function enforceTurnLimit(world: DuelWorld, turnLimit: number): void {
  if (isOver(world)) {
    if (verdictOf(world)?.winner === null) declareWinner(world, 1);
  } else if (turnsLeft(world, turnLimit) === 0) {
    world.events?.push({ kind: 'out-of-turns', who: whoIs(world, activeOf(world, 0)) });
    declareWinner(world, 1);
  }
}
