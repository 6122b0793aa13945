// Every game's rules and bot, for the library and the worker. Its screens are listed in ui/games.ts.
import type { Bot, Level } from './bots/bot.ts';
import { createDuelBot } from './bots/duel/duel-bot.ts';
import { createFleetBot } from './bots/fleet/fleet-bot.ts';
import { createRaidBot } from './bots/raid/raid-bot.ts';
import { type Arena, arena } from './ecs/arena/arena.ts';
import type { ArenaBattle } from './ecs/arena/setup.ts';
import { type Duel, duel } from './ecs/duel/duel.ts';
import type { DuelOptions } from './ecs/duel/setup.ts';
import { type Fleet, fleet } from './ecs/fleet/fleet.ts';
import type { FleetOptions } from './ecs/fleet/setup.ts';
import type { Game } from './ecs/game.ts';
import type { RaidOptions } from './ecs/raid/options.ts';
import { type Raid, raid } from './ecs/raid/raid.ts';

interface Games {
  duel: { types: Duel; options: DuelOptions };
  arena: { types: Arena; options: ArenaBattle };
  fleet: { types: Fleet; options: FleetOptions };
  raid: { types: Raid; options: RaidOptions };
}

export type GameName = keyof Games;
/** Arena fights by itself, so it has no bot. */
export type BotGameName = Exclude<GameName, 'arena'>;
export type TypesOf<Name extends GameName> = Games[Name]['types'];
export type OptionsOf<Name extends GameName> = Games[Name]['options'];

export const RULES: { [Name in GameName]: Game<TypesOf<Name>> } = { duel, arena, fleet, raid };

export const BOTS: { [Name in BotGameName]: (level: Level, seed: number) => Bot<TypesOf<Name>> } = {
  duel: createDuelBot,
  fleet: createFleetBot,
  raid: createRaidBot,
};
