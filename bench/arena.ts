import { logOf } from '../src/ecs/arena/log.ts';
import { readBattle } from '../src/ecs/arena/setup.ts';
import { createArenaWorld } from '../src/ecs/arena/world.ts';
import { createRandom } from '../src/ecs/random.ts';
import { orThrow } from '../src/ecs/result.ts';
import { BUILT_IN_CHART } from '../src/ecs/type-chart.ts';
import { type ArenaTeam, battle } from '../src/index.ts';
import { judge, memoryHeldBy, printRow, timeEach } from './measure.ts';

const SIZES = [3000, 30_000];

function teamsOf(size: number): ArenaTeam[] {
  const random = createRandom(size);
  const types = Object.keys(BUILT_IN_CHART);
  return ['Reds', 'Blues'].map((name) => ({
    name,
    monsters: Array.from({ length: size }, (_, place) => ({
      name: `${name} ${place}`,
      health: 50 + random.below(200),
      attack: 5 + random.below(40),
      type: random.pick(types),
    })),
  }));
}

/** All that a battle has in memory at its end: the checked teams, the world and the log. */
function wholeBattle(teams: ArenaTeam[]): unknown {
  const world = createArenaWorld(orThrow(readBattle({ teams })));
  return [world, [...orThrow(logOf(world))]];
}

export function benchArena(): void {
  console.log('Arena, under smart: `battle` from plain teams to the whole log');
  const battles = SIZES.map(teamsOf);
  const times = timeEach(
    battles.map(
      ([first, second]) =>
        () =>
          battle(first, second),
    ),
    9,
  );
  const memories = battles.map((teams) => memoryHeldBy(() => wholeBattle(teams)));
  for (const [index, size] of SIZES.entries()) {
    printRow(`${size} a side`, `${times[index].toFixed(0)} ms`, `${memories[index].toFixed(1)} MB`);
  }
  judge('Time for ten times the monsters, ×', times[1] / times[0], { atMost: 15 });
  judge('Memory for ten times the monsters, ×', memories[1] / memories[0], { atMost: 15 });
}
