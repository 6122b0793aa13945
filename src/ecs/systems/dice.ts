import { nextState, scramble } from '../random.ts';
import type { World } from '../world.ts';

/** Rolls the world's own dice, so the same position always brings the same luck. */
export function rollDice({ components: { Dice }, matchEntity }: World<'Dice'>, percent: number): boolean {
  Dice.state[matchEntity] = nextState(Dice.state[matchEntity]);
  return scramble(Dice.state[matchEntity]) % 100 < percent;
}
