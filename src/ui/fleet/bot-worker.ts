import { createFleetBot } from '../../bots/fleet/fleet-bot.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { Question } from '../match/session.ts';

self.onmessage = ({ data: { level, seed, view } }: MessageEvent<Question<Fleet>>) =>
  self.postMessage(createFleetBot(level, seed)(view));
