import { expose } from 'comlink';
import type { Level } from '../../bots/bot.ts';
import { reviewMove } from '../../bots/duel/coach.ts';
import { tryVillage } from '../../bots/raid/trial.ts';
import { readBattleFile } from '../../ecs/arena/setup.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { GameTypes } from '../../ecs/game.ts';
import { BOTS, type BotGameName, type TypesOf } from '../../games.ts';
import { makePitPuzzle } from '../../puzzles/arena/pit-puzzle.ts';
import { makeDuelPuzzle } from '../../puzzles/duel/duel-puzzle.ts';
import { makeHuntPuzzle } from '../../puzzles/fleet/hunt-puzzle.ts';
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

type BotJob<Name extends BotGameName> = (question: Question<TypesOf<Name>>) => TypesOf<Name>['command'] | null;

function botJob<Name extends BotGameName>(game: Name): BotJob<Name> {
  return ({ level, seed, view }) => BOTS[game](level, seed)(view);
}

/** Each game's bot is a job that has the game's name. */
const BOT_JOBS = Object.fromEntries((Object.keys(BOTS) as BotGameName[]).map((game) => [game, botJob(game)])) as {
  [Name in BotGameName]: BotJob<Name>;
};

/** All heavy work has this one entry. A worker is bundled by itself, so several would each carry their own rules engine. */
const JOBS = {
  ...BOT_JOBS,
  review: ({ view, command }: PlayedMove) => reviewMove(view, command),
  duelPuzzle: makeDuelPuzzle,
  huntPuzzle: makeHuntPuzzle,
  pitPuzzle: makePitPuzzle,
  trial: tryVillage,
  open: readBattleFile,
  save: saveBattle,
  fight: withContext(fightBattle),
};

export type Job = keyof typeof JOBS;
export type Given<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

expose(JOBS);
