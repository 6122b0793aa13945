import { closingLine, logOf, openingLine } from '../ecs/arena/log.ts';
import { type ArenaBattle, type ArenaMonster, type ArenaTeam, readBattle } from '../ecs/arena/setup.ts';
import { createArenaWorld } from '../ecs/arena/world.ts';
import { orThrow } from '../ecs/result.ts';
import { perSeat, SEATS } from '../ecs/seat.ts';
import { Monster } from './monster.ts';

export type BattleOptions = Omit<ArenaBattle, 'teams'>;

/** A `Monster` may come out of an earlier battle. In plain data, a health of 0 is a mistake. */
function isOut(monster: ArenaMonster): boolean {
  return monster instanceof Monster && !monster.isAlive();
}

/** Gives fallen monsters 1 health for validation, so that an error numbers the monsters as the caller does. */
function revived(team: ArenaTeam): unknown {
  if (!Array.isArray(team?.monsters)) return team;
  return { name: team.name, monsters: team.monsters.map((each) => (isOut(each) ? { ...each, health: 1 } : each)) };
}

/**
 * Fights two teams, and returns the log. Each `Monster` is left with the health that the fight left it, and plain
 * objects are left untouched. Throws, changing nothing, where the teams or options are bad or pass a limit.
 */
export function battle(first: ArenaTeam, second: ArenaTeam, options: BattleOptions = {}): string[] {
  const given = [first, second];
  const setup = orThrow(readBattle({ rules: options?.rules, chart: options?.chart, teams: given.map(revived) }));
  const teams = perSeat((seat) => ({
    name: given[seat].name,
    monsters: setup.teams[seat].monsters.filter((_, place) => !isOut(given[seat].monsters[place])),
  }));
  const standing = SEATS.filter((seat) => teams[seat].monsters.length > 0);
  if (standing.length < 2) return [openingLine(teams), closingLine(teams, standing.at(0) ?? null)];

  const world = createArenaWorld({ ...setup, teams });
  const log = [...orThrow(logOf(world))];
  const fighters = perSeat((seat) => given[seat].monsters.filter((monster) => !isOut(monster)));
  for (const seat of SEATS) {
    for (const [place, monster] of fighters[seat].entries()) {
      if (monster instanceof Monster) monster.health = world.components.Health.current[world.teams[seat][place]];
    }
  }
  return log;
}
