import type { Level } from '../../bots/bot.ts';
import type { GameTypes } from '../../ecs/game.ts';
import type { Question } from '../work/worker.ts';
import type { SeatDriver } from './seat-driver.ts';

/** Answers with a bot's command, or with null where it has none. */
export type AskBot<T extends GameTypes> = (question: Question<T>) => Promise<T['command'] | null>;

/** Drives a seat by asking a bot. A bot that finds no legal move is a fault, and is thrown as one. */
export function createBotDriver<T extends GameTypes>(
  askBot: AskBot<T>,
  { level, seed }: { level: Level; seed: number },
): SeatDriver<T> {
  return {
    async takeTurn({ view, play }) {
      const command = await askBot({ level, seed, view });
      if (!command) throw new Error('The computer found no move.');
      const refusal = play(command);
      if (refusal) throw new Error(refusal.reason);
    },
  };
}
