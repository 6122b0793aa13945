// Ways of playing that take no thought. A puzzle must defeat them.
import { type Action, isReplacing, SEND_IN } from '../../ecs/duel/actions.ts';
import { previewAbility, previewEntry } from '../../ecs/duel/preview.ts';
import { turnsLeft } from '../../ecs/duel/turn-limit.ts';
import { activeOf, type DuelWorld, speciesOf } from '../../ecs/duel/world.ts';
import type { Habit } from './solver.ts';

/** The damage that the button of one of seat 0's actions shows. */
function numberOn(world: DuelWorld, action: Action): number {
  const [own, foe] = [activeOf(world, 0), activeOf(world, 1)];
  const preview =
    action < SEND_IN
      ? previewAbility(world, own, foe, speciesOf(world, own).abilities[action])
      : previewEntry(world, world.teams[0][action - SEND_IN], foe);
  return preview?.damage ?? 0;
}

/** Any ability whose number no other ability beats, and any switch that shows as much. */
export const biggestNumber: Habit = (world, actions) => {
  if (isReplacing(world, 0)) return actions;
  const numbers = actions.map((action) => numberOn(world, action));
  const biggest = Math.max(...numbers.filter((_, index) => actions[index] < SEND_IN));
  return actions.filter((_, index) => numbers[index] >= biggest);
};

/** The same ability's button every turn, or a switch every turn. */
export function repeating(first: Action): Habit {
  return (world, actions) =>
    isReplacing(world, 0)
      ? actions
      : actions.filter((action) => Math.min(action, SEND_IN) === Math.min(first, SEND_IN));
}

/** Anything but a last turn. A puzzle that a burn finishes first is shorter than it says. */
export function stoppingEarly(turnLimit: number): Habit {
  return (world, actions) => (turnsLeft(world, turnLimit) > 1 ? actions : []);
}
