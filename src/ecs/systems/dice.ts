import { nextState, scramble } from '../random.ts';
import type { World } from '../world.ts';

/** Rolls the world's own dice, so the same position always brings the same luck. */
export function rollDice({ components: { Dice }, referee }: World<'Dice'>, percent: number): boolean {
  Dice.state[referee] = nextState(Dice.state[referee]);
  return scramble(Dice.state[referee]) % 100 < percent;
}
