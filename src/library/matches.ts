import * as v from 'valibot';
import { type Bot, LEVELS, type Level } from '../bots/bot.ts';
import { type Captain, createCaptain } from '../bots/voyage/captain.ts';
import type { Game, GameTypes } from '../ecs/game.ts';
import { Match } from '../ecs/match.ts';
import { type MatchRecord, seedSchema } from '../ecs/record.ts';
import { resume } from '../ecs/replay.ts';
import { orThrow } from '../ecs/result.ts';
import { read, type Schema } from '../ecs/schema.ts';
import { BOTS, type BotGameName, type GameName, type OptionsOf, RULES, type TypesOf } from '../games.ts';
import { asksForDaily, type DailyOptions, dailyPuzzle, withoutDaily } from './daily.ts';

function keyOf<Table extends object>(table: Table): Schema<keyof Table> {
  return v.picklist(Object.keys(table) as (keyof Table & string)[]);
}

/** Throws where the options are bad, naming the field. The same options and seed give the same match. */
export function startMatch<Name extends GameName>(
  game: Name,
  options?: OptionsOf<Name> | DailyOptions,
  seed = 0,
): Match<TypesOf<Name>> {
  orThrow(read(keyOf(RULES), game, 'The game'));
  if (!asksForDaily(options)) return Match.start(RULES[game], withoutDaily(options ?? {}), seed);
  orThrow(read(seedSchema, seed, 'The seed'));
  const puzzle = dailyPuzzle(game, options);
  return new Match(RULES[game], puzzle.setup, puzzle.seed);
}

/** Plays a record again to where it stopped. Throws where it is bad, naming the field. */
export function resumeMatch<T extends GameTypes>(record: MatchRecord<T>): Match<T> {
  const { game } = orThrow(read(v.object({ game: keyOf(RULES) }), record, 'The record'));
  return orThrow(resume(RULES[game] as Game<GameTypes> as Game<T>, record));
}

export function createBot<Name extends BotGameName>(game: Name, level: Level, seed?: number): Bot<TypesOf<Name>>;
export function createBot(game: 'voyage', level: Level, seed?: number): Captain;
export function createBot(game: BotGameName | 'voyage', level: Level, seed = 0): unknown {
  const makers = { ...BOTS, voyage: createCaptain };
  orThrow(
    read(
      v.object({ game: keyOf(makers), level: v.picklist(LEVELS), seed: seedSchema }),
      { game, level, seed },
      'The bot',
    ),
  );
  return makers[game](level, seed);
}
