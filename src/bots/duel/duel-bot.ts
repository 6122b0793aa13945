import type { Duel } from '../../ecs/duel/duel.ts';
import { createRandom } from '../../ecs/random.ts';
import type { Bot, Level } from '../bot.ts';
import { chooseEasy } from './easy.ts';
import { chooseHard, type Effort } from './hard.ts';
import { chooseNormal } from './normal.ts';

export function createDuelBot(level: Level, seed: number, effort?: Effort): Bot<Duel> {
  const choose = { easy: chooseEasy, normal: chooseNormal, hard: chooseHard }[level];
  return (view) => {
    if (view.choices.length < 2) return view.choices.at(0) ?? null;
    const healths = view.sides.flatMap(({ monsters }) => monsters.map(({ health }) => health));
    const random = createRandom(seed, view.seat, view.turns, ...healths);
    // Against a move that is shown, Normal looks as far as that move and no further.
    if (level === 'normal' && view.intent && view.phase === 'battle') return chooseHard(view, random, { budget: 0 });
    return choose(view, random, effort);
  };
}
