// The library's public face. Whatever is exported here keeps working in every later release.
import { builtInRoster, type Species } from './ecs/duel/roster.ts';

export type { Level } from './bots/bot.ts';
export type { ArenaMonster, ArenaTeam, RuleSet } from './ecs/arena/setup.ts';
export type { DuelCommand } from './ecs/duel/commands.ts';
export type { Species } from './ecs/duel/roster.ts';
export type { DuelView } from './ecs/duel/view.ts';
export type { FleetCommand } from './ecs/fleet/commands.ts';
export type { FleetView } from './ecs/fleet/view.ts';
export type { RaidCommand } from './ecs/raid/commands.ts';
export type { RaidView } from './ecs/raid/view.ts';
export type { Village } from './ecs/raid/village.ts';
export type { MatchRecord } from './ecs/record.ts';
export type { Seat } from './ecs/seat.ts';
export type { TypeChart as Chart } from './ecs/type-chart.ts';
export type { GameName } from './games.ts';
export { type BattleOptions, battle } from './library/battle.ts';
export { createBot, resumeMatch, startMatch } from './library/matches.ts';
export { Monster, MonsterType, Team } from './library/monster.ts';
export {
  startVoyage,
  type VoyageBattle,
  type VoyageOptions,
  type VoyageOutcome,
  type VoyageRun,
} from './library/voyages.ts';
export type { Choice as VoyageChoice } from './series/voyage/choices.ts';
export type { VoyageView } from './series/voyage/view.ts';

/** Duel's built-in roster. */
export const monsters: readonly Species[] = builtInRoster().monsters;
