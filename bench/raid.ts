import { createRequire } from 'node:module';
import type { Troop } from '../src/ecs/raid/figures.ts';
import { COLUMNS, isOnBorder, ROWS, type Spot } from '../src/ecs/raid/grid.ts';
import { setUpRaid } from '../src/ecs/raid/options.ts';
import { buildings, troops } from '../src/ecs/raid/queries.ts';
import { raid } from '../src/ecs/raid/raid.ts';
import { forgetRoutes, wayToward } from '../src/ecs/raid/routes.ts';
import { createRaidWorld, spawnTroop } from '../src/ecs/raid/spawning.ts';
import { type RaidWorld, spotOf } from '../src/ecs/raid/world.ts';
import { createRandom } from '../src/ecs/random.ts';
import { step } from '../src/ecs/systems/movement.ts';
import { nearest, squaredDistance } from '../src/ecs/systems/targeting.ts';
import type { Entity } from '../src/ecs/world.ts';
import { judge, printRow, timeEach } from './measure.ts';

const TICKS = 400;
const ROUNDS = 15;
const CLASSIC_TROOPS: Troop[] = ['barbarian', 'archer', 'balloon'];

interface EasyStar {
  setGrid(grid: number[][]): void;
  setAcceptableTiles(tiles: number[]): void;
  setTileCost(tile: number, cost: number): void;
  enableSync(): void;
  findPath(x: number, y: number, toX: number, toY: number, found: (path: unknown[]) => void): void;
  calculate(): void;
}

/** Level 3, with troops landed at random around the border. */
function crowdedWorld(count: number, kinds: readonly Troop[], health = 100): RaidWorld {
  const setup = setUpRaid({ level: 3 });
  setup.figures.army = { barbarian: count, archer: 0, balloon: 0 };
  for (const figures of [...Object.values(setup.figures.structures), ...Object.values(setup.figures.units)])
    figures.health = health;
  const world = createRaidWorld(setup, raid.rulesVersion);
  const random = createRandom(1);
  const border = Array.from(
    { length: ROWS * COLUMNS },
    (_, cell): Spot => [Math.floor(cell / COLUMNS), cell % COLUMNS],
  ).filter((spot) => isOnBorder(undefined, ...spot));
  for (let troop = 0; troop < count; troop++) spawnTroop(world, kinds[troop % kinds.length], random.pick(border));
  return world;
}

function benchRouting(label: string, choose: (world: RaidWorld, troop: Entity) => Entity): void {
  const world = crowdedWorld(1000, ['barbarian']);
  const { Position } = world.components;
  const trips = troops(world).map((troop): [Entity, Spot, Entity] => [
    troop,
    spotOf(world, troop),
    choose(world, troop),
  ]);
  const start = world.state.slice();

  const withFields = (): number => {
    let steps = 0;
    world.state.set(start);
    forgetRoutes(world);
    for (const [troop, , target] of trips) {
      for (; squaredDistance(world, Position.row[troop], Position.column[troop], target) > 1; steps++)
        step(world, troop, wayToward(world, troop, target), 0);
    }
    return steps;
  };

  const { js: EasyStarJs }: { js: new () => EasyStar } = createRequire(import.meta.url)('easystarjs');
  const { damage, speed } = world.setup.figures.units.barbarian;
  const grid = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => Math.sign(world.occupants[row * COLUMNS + column])),
  );
  const withEasyStar = (): number => {
    const finder = new EasyStarJs();
    finder.setGrid(grid);
    finder.setAcceptableTiles([0, 1]);
    finder.setTileCost(1, 1 + Math.ceil(100 / damage) * speed);
    finder.enableSync();
    const cache = new Map<string, unknown[]>();
    let steps = 0;
    for (const [, [row, column], target] of trips) {
      const key = `${row} ${column} ${target}`;
      if (!cache.has(key)) {
        // The goal is made open ground, or easystarjs would search all around for a cheaper way onto the building.
        const [toRow, toColumn] = spotOf(world, target);
        grid[toRow][toColumn] = 0;
        finder.findPath(column, row, toColumn, toRow, (path) => cache.set(key, path));
        finder.calculate();
        grid[toRow][toColumn] = 1;
      }
      steps += (cache.get(key)?.length ?? Number.NaN) - 2;
    }
    return steps;
  };

  const [ours, theirs] = timeEach([withFields, withEasyStar], ROUNDS);
  printRow(`1,000 routes to ${label}: fields`, `${ours.toFixed(1)} ms`, `${withFields()} steps`);
  printRow('easystarjs, with a path cache', `${theirs.toFixed(1)} ms`, `${withEasyStar()} steps`);
  judge('Fields are faster, ×', theirs / ours, { atLeast: 10 });
}

/** Health is raised so that, however many troops there are, the raid is still being fought at its last timed tick. */
function benchTicks(): void {
  const jobs = [100, 1000].map((count) => {
    const worlds = Array.from({ length: ROUNDS + 1 }, () => crowdedWorld(count, CLASSIC_TROOPS, 10 * count));
    return (): void => {
      const world = worlds.pop() as RaidWorld;
      for (let tick = 0; tick < TICKS; tick++) raid.tick?.(world);
      if (raid.summary(world).stars === 3) throw new Error('The village fell before the timing ended.');
    };
  });
  const [few, many] = timeEach(jobs, ROUNDS).map((time) => (1000 * time) / TICKS);
  printRow('A tick with 100 troops, and with 1,000', `${few.toFixed(1)} µs`, `${many.toFixed(1)} µs`);
  judge('Cost of ten times the troops, ×', many / few, { atMost: 12 });
}

export function benchRaid(): void {
  console.log('Raid, on level 3');
  const random = createRandom(2);
  benchRouting('any building', (world) => random.pick(buildings(world)));
  benchRouting('the nearest', (world, troop) => nearest(world, troop, buildings(world)));
  benchTicks();
}
