import { describe, expect, test } from 'vitest';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { read } from '../../src/ecs/schema.ts';
import { heroAt, tinyRaid } from './tiny-raid.ts';

const chart = { Fire: { Grass: 2, Water: 0.5 }, Water: { Fire: 2 }, Grass: { Fire: 0.5 }, Stone: {} };

function monster(type, { wounds = 0, ...figures } = {}) {
  return {
    name: type,
    sprite: 'imp',
    type,
    figures: { health: 100, damage: 10, speed: 2, range: 1, ...figures },
    wounds,
  };
}

const siege = (listed, monsters, options) => tinyRaid(listed, { rules: 'siege', monsters, chart, ...options });

describe('monsters', () => {
  test('land in order, wounded but never dead, until none is left', () => {
    const monsters = [monster('Fire', { wounds: 30 }), monster('Water', { health: 60, wounds: 99 })];
    const { deploy, view } = siege([], monsters);
    expect(view().reserves.monster).toBe(2);
    deploy('monster');
    deploy('monster');
    expect(view().units.slice(1)).toMatchObject([
      { kind: 'monster', monster: monsters[0], health: 70, fullHealth: 100 },
      { kind: 'monster', monster: monsters[1], health: 0.5, fullHealth: 60 },
    ]);
    expect(() => deploy('monster')).toThrow('No monsters are left.');
  });

  test('are not in a raid that brings none', () => {
    expect(() => tinyRaid().deploy('monster')).toThrow('No monsters are left.');
  });

  test('strike from their own range', () => {
    const { deploy, wait, spotOf } = siege([['hut', 9, 20]], [monster('Fire'), monster('Fire', { range: 5 })]);
    deploy('monster');
    deploy('monster');
    wait(50);
    expect([spotOf(1), spotOf(2)]).toEqual([
      [8, 20],
      [4, 20],
    ]);
  });

  test.each([
    ['Grass', [100, 80]],
    ['Water', [90, 100]],
  ])('pass a nearer hut only for a tower that their type beats (%s)', (type, healths) => {
    const { deploy, wait, structures } = siege(
      [
        ['hut', 1, 20],
        ['tower', 4, 20],
      ],
      [monster('Fire', { range: 5 })],
      { towerTypes: [type] },
    );
    deploy('monster');
    wait(1);
    expect(structures()).toEqual(healths);
  });

  test('keep a raid going until they have landed, and the summary names those that fell', () => {
    const alter = (figures) => {
      figures.army = { barbarian: 0, archer: 0, balloon: 0 };
      heroAt(2, 18)(figures);
    };
    const { deploy, wait, order, match, units } = siege(
      [['cannon', 3, 20]],
      [monster('Fire'), monster('Fire', { health: 1 }), monster('Fire')],
      { alter },
    );
    wait(200);
    expect([units(), match.outcome()]).toEqual([[0], null]);
    deploy('monster', 3);
    deploy('monster', 1);
    wait(20);
    order({ kind: 'retreat' });
    expect(match.outcome().fallenMonsters).toEqual([1]);
  });

  test.each(['easy', 'normal', 'hard'])('are landed by the %s computer', (level) => {
    const { view, order, wait } = siege([], [monster('Fire'), monster('Water')]);
    const bot = createRaidBot(level, 1, 1);
    for (let tick = 0; tick < 1000 && view().reserves.monster > 0; tick++) {
      const command = bot(view());
      if (command) order(command);
      wait(1);
    }
    expect(view().reserves.monster).toBe(0);
  });
});

describe('typed towers', () => {
  test('take their types in the village’s order, and nothing else has one', () => {
    const listed = ['tower', 'cannon', 'tower', 'tower'].map((kind, index) => [kind, 20, 10 + 2 * index]);
    const { structures } = siege(listed, [], { towerTypes: ['Water', 'Grass'] }).view();
    expect(structures.map(({ type }) => type)).toEqual(['Water', undefined, 'Grass', undefined, undefined]);
  });

  test.each([
    ['Fire', 'Grass', 20, 3.5],
    ['Fire', 'Water', 5, 14],
    ['Fire', 'Stone', 10, 7],
    ['Fire', 'Ice', 10, 7],
    ['Ice', 'Water', 10, 7],
  ])('a %s monster deals a %s tower %d, and takes %d', (type, towerType, dealt, taken) => {
    const { deploy, wait, structures, units } = siege([['tower', 1, 20]], [monster(type)], { towerTypes: [towerType] });
    deploy('monster');
    wait(1);
    expect([100 - structures()[0], 100 - units()[1]]).toEqual([dealt, taken]);
  });

  test('one blast is scaled for each unit that it catches, and plain troops are neutral', () => {
    const { deploy, wait, units } = siege([['tower', 1, 20]], [monster('Fire'), monster('Grass')], {
      towerTypes: ['Water'],
    });
    for (const troop of ['monster', 'monster', 'barbarian']) deploy(troop);
    wait(1);
    expect(units().slice(1)).toEqual([86, 93, 93]);
  });
});

test.each([
  [{ monsters: new Array(11).fill(monster('Fire')) }, 'monsters is over the limit of 10'],
  [{ monsters: [monster('Fire', { wounds: -1 })] }, 'monster 1 ("Fire"), wounds must be a whole number'],
  [{ monsters: [monster('Fire', { speed: 0 })] }, 'speed must be a whole number'],
  [{ towerTypes: [7] }, 'must be text'],
  [{ chart: { Fire: { Fire: -1 } } }, 'chart'],
])('a setup is refused with the reason (%#)', (change, reason) => {
  const { setup } = tinyRaid().match.record();
  expect(read(raid.schemas.setup, { ...setup, ...change }, 'The setup').reason).toContain(reason);
});
