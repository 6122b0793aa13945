import * as v from 'valibot';
import { type Bot, LEVELS, type Level } from '../bots/bot.ts';
import { createDuelBot } from '../bots/duel/duel-bot.ts';
import { createFleetBot } from '../bots/fleet/fleet-bot.ts';
import { createRaidBot } from '../bots/raid/raid-bot.ts';
import { type Arena, arena } from '../ecs/arena/arena.ts';
import type { ArenaBattle } from '../ecs/arena/setup.ts';
import { type Duel, duel } from '../ecs/duel/duel.ts';
import type { DuelOptions } from '../ecs/duel/setup.ts';
import { type Fleet, fleet } from '../ecs/fleet/fleet.ts';
import type { FleetOptions } from '../ecs/fleet/setup.ts';
import type { Game, GameTypes } from '../ecs/game.ts';
import { Match } from '../ecs/match.ts';
import { type Raid, raid } from '../ecs/raid/raid.ts';
import type { RaidOptions } from '../ecs/raid/setup.ts';
import { type MatchRecord, seedSchema } from '../ecs/record.ts';
import { resume } from '../ecs/replay.ts';
import { orThrow } from '../ecs/result.ts';
import { read, type Schema } from '../ecs/schema.ts';

interface Games {
  duel: Duel;
  arena: Arena;
  fleet: Fleet;
  raid: Raid;
}

interface Options {
  duel: DuelOptions;
  arena: ArenaBattle;
  fleet: FleetOptions;
  raid: RaidOptions;
}

export type GameName = keyof Games;
type BotGameName = Exclude<GameName, 'arena'>;

const GAMES: { [Name in GameName]: Game<Games[Name]> } = { duel, arena, fleet, raid };
const BOTS: { [Name in BotGameName]: (level: Level, seed: number) => Bot<Games[Name]> } = {
  duel: createDuelBot,
  fleet: createFleetBot,
  raid: createRaidBot,
};

function keyOf<Table extends object>(table: Table): Schema<keyof Table> {
  return v.picklist(Object.keys(table) as (keyof Table & string)[]);
}

/** Throws where the options are bad, naming the field. The same options and seed give the same match. */
export function startMatch<Name extends GameName>(game: Name, options?: Options[Name], seed = 0): Match<Games[Name]> {
  orThrow(read(keyOf(GAMES), game, 'The game'));
  return Match.start(GAMES[game], options ?? {}, seed);
}

/** Plays a record again to where it stopped. Throws where it is bad, naming the field. */
export function resumeMatch<T extends GameTypes>(record: MatchRecord<T>): Match<T> {
  const { game } = orThrow(read(v.object({ game: keyOf(GAMES) }), record, 'The record'));
  return orThrow(resume(GAMES[game] as Game<GameTypes> as Game<T>, record));
}

export function createBot<Name extends BotGameName>(game: Name, level: Level, seed = 0): Bot<Games[Name]> {
  orThrow(
    read(
      v.object({ game: keyOf(BOTS), level: v.picklist(LEVELS), seed: seedSchema }),
      { game, level, seed },
      'The bot',
    ),
  );
  return BOTS[game](level, seed);
}
