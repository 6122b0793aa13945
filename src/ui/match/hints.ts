import { type Accessor, createSignal } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { markAssisted, type SavedMatch } from '../../storage/matches.ts';
import type { AskBot } from './bot-driver.ts';
import type { Turn } from './seat-driver.ts';

export interface Hints<T extends GameTypes> {
  /** What Hard would play now. Null where the viewer is not to act, or has moved in the meantime. */
  hint(): Promise<T['command'] | null>;
  /** Whether a hint has been given in this match. */
  isAssisted: Accessor<boolean>;
}

export function createHints<T extends GameTypes>(
  saved: SavedMatch,
  askBot: AskBot<T>,
  personsTurn: Accessor<Turn<T> | undefined>,
): Hints<T> {
  const [isAssisted, setAssisted] = createSignal(saved.assisted ?? false);
  return {
    async hint() {
      const turn = personsTurn();
      if (!turn) return null;
      const command = await askBot({ level: 'hard', seed: 0, view: turn.view });
      if (!command || turn.signal.aborted) return null;
      setAssisted(true);
      await markAssisted(saved.id);
      return command;
    },
    isAssisted,
  };
}
