import { type Action, legalActions, seatToAct } from '../../ecs/duel/actions.ts';
import { act } from '../../ecs/duel/turn.ts';
import type { DuelWorld } from '../../ecs/duel/world.ts';
import { verdictOf } from '../../ecs/systems/turn-order.ts';

/** Narrows seat 0's legal actions to those that a way of playing would consider. */
export type Habit = (world: DuelWorld, actions: Action[]) => Action[];

/** The position at each distance from the root. Every Duel's state is of one size, so all searches share them. */
const saved: Int32Array[] = [];

function isWon(world: DuelWorld, habit: Habit | undefined, ply: number): boolean {
  const verdict = verdictOf(world);
  if (verdict) return verdict.winner === 0;
  const seat = seatToAct(world);
  const actions = legalActions(world, seat);
  const wins = (action: Action): boolean => winsWith(world, action, habit, ply);
  return seat === 0 ? (habit?.(world, actions) ?? actions).some(wins) : actions.every(wins);
}

/**
 * Whether seat 0 wins against every defence once the action is played. The battle must have a turn limit and no dice.
 * The world is left as it was.
 */
export function winsWith(world: DuelWorld, action: Action, habit?: Habit, ply = 0): boolean {
  saved[ply] ??= new Int32Array(world.state.length);
  saved[ply].set(world.state);
  act(world, seatToAct(world), action);
  const wins = isWon(world, habit, ply + 1);
  world.state.set(saved[ply]);
  return wins;
}
