import { reviewMove } from '../../bots/duel/coach.ts';
import { createDuelBot } from '../../bots/duel/duel-bot.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { Question } from '../match/session.ts';

export interface PlayedMove {
  view: DuelView;
  command: DuelCommand;
}

self.onmessage = ({ data }: MessageEvent<Question<Duel> | PlayedMove>) =>
  self.postMessage(
    'command' in data ? reviewMove(data.view, data.command) : createDuelBot(data.level, data.seed)(data.view),
  );
