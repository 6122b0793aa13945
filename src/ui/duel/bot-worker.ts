import { createDuelBot } from '../../bots/duel/duel-bot.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Question } from '../match/session.ts';

self.onmessage = ({ data: { level, seed, view } }: MessageEvent<Question<Duel>>) =>
  self.postMessage(createDuelBot(level, seed)(view));
