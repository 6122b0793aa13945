import { describe, expect, test } from 'vitest';
import { troopsOpenAt } from '../../bench/balance/conquest/armies.ts';
import { everyDump } from '../../bench/balance/conquest/dumps.ts';
import { COMMANDS_A_SECOND, replayRecording } from '../../bench/balance/conquest/recordings.ts';
import { borderOf } from '../../src/bots/raid/places.ts';
import { placesTaken } from '../../src/ecs/raid/army.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { isBuilding, TICKS_A_SECOND } from '../../src/ecs/raid/figures.ts';
import { HEROES, LANDS, STRUCTURE_KINDS } from '../../src/ecs/raid/kinds.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { cellsOf } from '../../src/ecs/raid/village.ts';
import { isOver } from '../../src/ecs/systems/turn-order.ts';
import { freeBuildings, isUnderFire } from './free-buildings.ts';

const VILLAGES = CONQUEST.map((entry, index) => ({ ...entry, conquest: index + 1 }));
const setupOf = (conquest, hero = 'king') => raid.setup({ conquest, hero });

describe('the map', () => {
  test('has six villages to a land, and no two share a name, a hint or an outline', () => {
    expect(CONQUEST.map(({ land }) => land)).toEqual(LANDS.flatMap((land) => new Array(6).fill(land)));
    const outlines = VILLAGES.map(({ conquest }) => setupOf(conquest).figures.outline.join());
    for (const each of [CONQUEST.map(({ name }) => name), CONQUEST.map(({ hint }) => hint), outlines])
      expect(new Set(each).size).toBe(18);
  });

  test('opens each new troop in a village that suggests it, and has every kind of structure but the cage', () => {
    const opened = CONQUEST.filter(({ opens, army }) => army[opens] > 0).map(({ opens }) => opens);
    expect(opened).toEqual(['tortoise', 'sapper', 'healer']);
    const kinds = VILLAGES.flatMap(({ conquest }) => setupOf(conquest).village.structures.map(({ kind }) => kind));
    expect(new Set([...kinds, 'cage'])).toEqual(new Set(STRUCTURE_KINDS));
  });
});

describe.each(VILLAGES)('$name', ({ conquest, army, camp, map }) => {
  test('suggests a full camp, of troops that are open by then', () => {
    expect(placesTaken(army)).toBe(camp);
    expect(troopsOpenAt(conquest)).toEqual(expect.arrayContaining(Object.keys(army)));
  });

  test('has its gates on the shore, its hero out of reach, and a + on the rest of each large building', () => {
    const { figures, village } = setupOf(conquest);
    expect(borderOf(figures)).toEqual(expect.arrayContaining(figures.gates));
    expect(isUnderFire(figures, village.structures, figures.heroStart, false)).toBe(false);
    const rest = village.structures.flatMap((each) => cellsOf(each, figures).slice(1));
    expect(rest.map(([row, column]) => map[row][column]).join('')).toBe(map.join('').replace(/[^+]/g, ''));
  });

  test('keeps over half of its buildings from a raider who stays out of reach', () => {
    expect(freeBuildings(setupOf(conquest)).percent).toBeLessThan(50);
  });

  test('falls to its recorded raid, at a person’s pace', () => {
    const { stars, pace } = replayRecording(conquest);
    expect(stars).toBe(3);
    expect(pace).toBeLessThanOrEqual(COMMANDS_A_SECOND);
  });

  test.each(HEROES)('has no building that the %s cannot be sent to raze', (hero) => {
    const setup = setupOf(conquest, hero);
    setup.figures.timeLimit = 20_000;
    setup.figures.units[hero].damage = 200;
    for (const figures of Object.values(setup.figures.structures)) {
      delete figures.weapon;
      delete figures.explosion;
    }
    const world = raid.create(setup, 0, raid.rulesVersion);
    while (!isOver(world)) {
      const { errand, structures } = raid.view(world, 0);
      const { row, column } = structures.find(({ kind, health }) => isBuilding(kind) && health > 0);
      if (!errand) raid.play(world, 0, { kind: 'send', to: [row, column] });
      for (let tick = 0; tick < TICKS_A_SECOND && !isOver(world); tick++) raid.tick(world);
    }
    expect(raid.summary(world).stars).toBe(3);
  });
});

test('a village that its defences do not cover is found to be free', () => {
  const setup = setupOf(3);
  setup.village.structures = setup.village.structures.filter(({ kind }) => kind !== 'tower' && kind !== 'harpoon');
  expect(freeBuildings(setup).percent).toBe(100);
});

describe('the first village', () => {
  test('is razed within a minute by its army alone, from any gate and in any order', () => {
    for (const { stars, ticks } of everyDump(setupOf(1))) {
      expect(stars).toBe(3);
      expect(ticks).toBeLessThan(60 * TICKS_A_SECOND);
    }
  });

  test('is won within a minute from anywhere on the shore, by one who lands a troop a second', () => {
    const setup = setupOf(1);
    const queue = Object.entries(CONQUEST[0].army).flatMap(([troop, count]) => new Array(count).fill(troop));
    for (const at of borderOf(setup.figures)) {
      const world = raid.create(setup, 0, raid.rulesVersion);
      for (let tick = 0; tick < 60 * TICKS_A_SECOND && !isOver(world); tick++) {
        const troop = queue[tick / TICKS_A_SECOND];
        if (troop) raid.play(world, 0, { kind: 'deploy', troop, at });
        raid.tick(world);
      }
      expect(raid.summary(world).stars, `from ${at}`).toBe(3);
    }
  });
});
