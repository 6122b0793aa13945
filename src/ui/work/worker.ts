import { expose } from 'comlink';
import type { Level } from '../../bots/bot.ts';
import { reviewMove } from '../../bots/duel/coach.ts';
import { createDuelBot } from '../../bots/duel/duel-bot.ts';
import { createFleetBot } from '../../bots/fleet/fleet-bot.ts';
import { tryVillage } from '../../bots/raid/trial.ts';
import { readBattleFile } from '../../ecs/arena/setup.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { GameTypes } from '../../ecs/game.ts';
import { fightBattle, saveBattle } from './arena-jobs.ts';
import { withContext } from './job-context.ts';

export interface Question<T extends GameTypes> {
  level: Level;
  seed: number;
  view: T['view'];
}

export interface PlayedMove {
  view: DuelView;
  command: DuelCommand;
}

/** All heavy work has this one entry. A worker is bundled by itself, so several would each carry their own rules engine. */
const JOBS = {
  duel: ({ level, seed, view }: Question<Duel>) => createDuelBot(level, seed)(view),
  fleet: ({ level, seed, view }: Question<Fleet>) => createFleetBot(level, seed)(view),
  review: ({ view, command }: PlayedMove) => reviewMove(view, command),
  trial: tryVillage,
  open: readBattleFile,
  save: saveBattle,
  fight: withContext(fightBattle),
};

export type Job = keyof typeof JOBS;
export type Given<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

expose(JOBS);
