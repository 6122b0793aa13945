import { describe, expect, test } from 'vitest';
import { startMatch } from '../../src/index.ts';
import { heroAt, tinyRaid, wallAcross } from './tiny-raid.ts';

const ATTACK = { kind: 'attack' };
const move = (facing) => ({ kind: 'move', facing });

describe('the levels', () => {
  test.each([1, 2, 3])('level %i has its buildings, at 100 health, and a fresh hero, army and spells', (level) => {
    const { structures, units, reserves, figures } = startMatch('raid', { level }, 0).view(0);
    const count = (kind) => structures.filter((structure) => structure.kind === kind).length;
    expect(['town-hall', 'hut', 'cannon', 'tower', 'mortar'].map(count)).toEqual([1, 9, level + 2, level + 2, 0]);
    expect(new Set(structures.map(({ health }) => health))).toEqual(new Set([100]));
    expect(units).toMatchObject([{ kind: 'king', row: 15, column: 1, health: 100 }]);
    expect(reserves).toEqual({ barbarian: 6, archer: 3, balloon: 3, monster: 0, rage: 1, heal: 1 });
    expect(figures.gates).toEqual([
      [0, 20],
      [19, 39],
      [37, 20],
    ]);
  });
});

describe('the hero', () => {
  test('sets off on the next tick, walks two cells a beat, and stays on the 38 × 40 map', () => {
    const { order, wait, spotOf } = tinyRaid();
    order(move('right'));
    expect(spotOf(0)).toEqual([15, 1]);
    wait(1);
    expect(spotOf(0)).toEqual([15, 2]);
    wait(30);
    expect(spotOf(0)).toEqual([15, 8]);
    wait(300);
    order(move('down'));
    wait(300);
    expect(spotOf(0)).toEqual([37, 39]);
  });

  test('is blocked by a wall, which vanishes once destroyed', () => {
    const { order, wait, spotOf, structures } = tinyRaid([['wall', 15, 2]]);
    order(move('right'));
    for (let beat = 0; beat < 7; beat++) {
      expect(spotOf(0)).toEqual([15, 1]);
      order(ATTACK);
      wait(10);
    }
    expect([structures(), spotOf(0)[1] > 1]).toEqual([[0], true]);
  });

  test('the King strikes one adjacent structure for 15: right, else left, else below, else above', () => {
    const around = [
      ['hut', 10, 11],
      ['wall', 10, 9],
      ['hut', 11, 10],
      ['hut', 9, 10],
      ['hut', 9, 9],
    ];
    for (let first = 0; first < around.length; first++) {
      const { order, wait, structures } = tinyRaid(around.slice(first), { alter: heroAt(10, 10) });
      order(ATTACK);
      wait(1);
      expect(structures()).toEqual(around.slice(first).map((_, index) => (index === 0 && first < 4 ? 85 : 100)));
    }
  });

  test('strikes once a beat, however often it is ordered', () => {
    const { order, wait, structures } = tinyRaid([['hut', 15, 2]]);
    for (let tick = 0; tick < 30; tick++) {
      order(ATTACK);
      wait(1);
    }
    expect(structures()).toEqual([55]);
  });

  test('the axe hits every structure within 5, a large one once, in place of the strike', () => {
    const listed = [
      ['hut', 10, 11],
      ['wall', 10, 15],
      ['hut', 13, 14],
      ['town-hall', 5, 4],
      ['hut', 14, 14],
      ['hut', 10, 16],
    ];
    const { order, wait, structures } = tinyRaid(listed, { alter: heroAt(10, 10) });
    order({ kind: 'special' });
    order(ATTACK);
    wait(20);
    expect(structures()).toEqual([85, 85, 85, 85, 100, 100]);
  });

  test('the Queen hits the 5 × 5 centred 8 ahead for 10, facing right at the start', () => {
    const listed = [
      ['hut', 13, 7],
      ['wall', 17, 11],
      ['town-hall', 14, 8],
      ['hut', 12, 9],
      ['hut', 15, 6],
      ['hut', 15, 12],
    ];
    const { order, wait, structures } = tinyRaid(listed, { hero: 'queen' });
    order(ATTACK);
    wait(1);
    expect(structures()).toEqual([90, 90, 90, 100, 100, 100]);
    expect(() => order({ kind: 'special' })).toThrow('only in Siege');
  });

  test('a blocked step still turns the Queen', () => {
    const { order, wait, structures, spotOf } = tinyRaid(
      [
        ['wall', 16, 1],
        ['hut', 23, 1],
      ],
      { hero: 'queen' },
    );
    order(move('down'));
    order(ATTACK);
    wait(1);
    expect([spotOf(0), structures()]).toEqual([
      [15, 1],
      [100, 90],
    ]);
  });
});

describe('troops', () => {
  test.each([
    ['barbarian', { health: 100, cellsABeat: 1, stopsAt: 19, damage: 3 }],
    ['archer', { health: 50, cellsABeat: 2, stopsAt: 12, damage: 1.5 }],
    ['balloon', { health: 100, cellsABeat: 2, stopsAt: 19, damage: 6 }],
  ])('%s: %j', (troop, { health, cellsABeat, stopsAt, damage }) => {
    const { deploy, wait, spotOf, units, structures } = tinyRaid([['hut', 20, 20]]);
    deploy(troop);
    expect([spotOf(1), units()[1]]).toEqual([[0, 20], health]);
    wait(40);
    expect(spotOf(1)).toEqual([4 * cellsABeat, 20]);
    while (structures()[0] === 100) wait(1);
    wait(29);
    expect([spotOf(1), structures()]).toEqual([[stopsAt, 20], [100 - 3 * damage]]);
  });

  test('run out, enter only by the gates, and may share a cell', () => {
    const { deploy, order, view } = tinyRaid();
    for (const gate of [2, 2, 3]) deploy('archer', gate);
    expect(
      view()
        .units.slice(1)
        .map(({ row, column }) => [row, column]),
    ).toEqual([
      [19, 39],
      [19, 39],
      [37, 20],
    ]);
    expect(() => deploy('archer')).toThrow('No archers are left.');
    expect(() => order({ kind: 'deploy', troop: 'balloon', at: [0, 0] })).toThrow('only by the gates');
  });

  test('go for the nearest building by straight line, never a wall, and for the oldest on a tie', () => {
    const { deploy, wait, structures } = tinyRaid([
      ['wall', 1, 21],
      ['hut', 6, 20],
      ['hut', 3, 24],
      ['hut', 4, 17],
    ]);
    deploy('archer');
    wait(1);
    expect(structures()).toEqual([100, 100, 98.5, 100]);
  });

  test('keep a target until it falls, even when the way there passes a nearer one', () => {
    const { deploy, wait, structures } = tinyRaid([['hut', 3, 20], ['hut', 1, 27], ...wallAcross(2, 1, 25)]);
    deploy('barbarian');
    wait(300);
    expect([structures()[0] < 100, structures()[1]]).toEqual([true, 100]);
  });

  test('a walker goes round a short wall, and breaks a long one', () => {
    const brokenWalls = (from, to) => {
      const { deploy, wait, structures } = tinyRaid([['hut', 4, 20], ...wallAcross(2, from, to)]);
      deploy('barbarian');
      while (structures()[0] === 100) wait(10);
      return structures()
        .slice(1)
        .filter((health) => health < 100);
    };
    expect(brokenWalls(10, 30)).toEqual([]);
    expect(brokenWalls(1, 38)).toEqual([0]);
  });

  test('an archer shoots over walls', () => {
    const { deploy, wait, structures } = tinyRaid([
      ['hut', 8, 20],
      ['wall', 4, 20],
    ]);
    deploy('archer');
    wait(1);
    expect(structures()).toEqual([98.5, 100]);
  });

  test('a balloon flies over everything to a defence first, and then to other buildings', () => {
    const { deploy, wait } = tinyRaid([['hut', 2, 20], ['cannon', 12, 20], ...wallAcross(5, 1, 38)]);
    deploy('balloon');
    expect(
      wait(500)
        .filter(({ kind }) => kind === 'destroyed')
        .map(({ structure }) => structure),
    ).toEqual(['cannon', 'hut']);
  });
});

describe('defences', () => {
  test.each(['cannon', 'tower'])('a %s does 7 a beat within 6, inclusive', (kind) => {
    const healthAt = (row, column) => {
      const { wait, units } = tinyRaid([[kind, row, column]]);
      wait(30);
      return units()[0];
    };
    expect([healthAt(15, 7), healthAt(19, 5), healthAt(16, 7)]).toEqual([79, 79, 100]);
  });

  test('a cannon hits one ground unit: the nearest, and the oldest on a tie', () => {
    const { deploy, wait, units } = tinyRaid([['cannon', 4, 20]], { alter: heroAt(4, 15) });
    for (const troop of ['balloon', 'barbarian', 'barbarian']) deploy(troop);
    wait(1);
    expect(units()).toEqual([100, 100, 93, 100]);
  });

  test('a tower hits ground and air in the 3 × 3 around its target', () => {
    const hurt = (column) => {
      const { deploy, wait, units } = tinyRaid([['tower', 5, 20]], { alter: heroAt(0, column) });
      for (const troop of ['balloon', 'barbarian']) deploy(troop);
      wait(1);
      return units();
    };
    expect([hurt(21), hurt(22)]).toEqual([
      [93, 93, 93],
      [100, 93, 93],
    ]);
  });

  test('the fallen stay on the field, and neither act nor block nor draw fire', () => {
    const { deploy, order, wait, units, spotOf, structures } = tinyRaid([['cannon', 6, 20]], { alter: heroAt(0, 10) });
    deploy('archer');
    wait(80);
    expect([units(), structures()]).toEqual([[100, 0], [88]]);
    expect(wait(20)).toEqual([]);
    order(move('right'));
    wait(55);
    expect([spotOf(0), spotOf(1)]).toEqual([
      [0, 21],
      [0, 20],
    ]);
  });
});

describe('spells', () => {
  test('Rage doubles the damage and speed of those on the field, once, with remainders carried', () => {
    const { deploy, cast, order, wait, spotOf, structures } = tinyRaid([
      ['hut', 20, 20],
      ['hut', 15, 2],
    ]);
    deploy('balloon');
    cast('rage');
    deploy('balloon');
    order(ATTACK);
    wait(40);
    expect([spotOf(1)[0], spotOf(2)[0], structures()[1]]).toEqual([16, 8, 70]);
    expect(() => cast('rage')).toThrow('cast already');
  });

  test.each([
    [50, true],
    [50.5, false],
  ])('a unit with a damage of %d is enraged: %s', (damage, isRaging) => {
    const { cast, view } = tinyRaid([], { alter: ({ units }) => Object.assign(units.king, { damage }) });
    cast('rage');
    expect(view().units[0]).toMatchObject({ isRaging, speed: isRaging ? 4 : 2 });
  });

  test('Heal gives 150% of present health, in halves, up to full, once, and not to the fallen', () => {
    const healed = (ticks) => {
      const { deploy, cast, wait, units } = tinyRaid([
        ['cannon', 15, 4],
        ['cannon', 6, 20],
      ]);
      deploy('archer');
      wait(ticks);
      cast('heal');
      expect(() => cast('heal')).toThrow('cast already');
      return units();
    };
    expect([healed(10), healed(70), healed(80)]).toEqual([
      [100, 50],
      [76.5, 1.5],
      [66, 0],
    ]);
  });
});

describe('endings', () => {
  test('won when every building is down, with walls still standing', () => {
    const { order, wait, match } = tinyRaid([
      ['town-hall', 14, 2],
      ['wall', 30, 30],
    ]);
    while (!match.outcome()) {
      order(ATTACK);
      wait(10);
    }
    expect(match.outcome()).toEqual({
      winner: 0,
      resigned: false,
      stars: 3,
      destruction: 100,
      ticks: 61,
      isAimTaken: true,
      fallenMonsters: [],
    });
  });

  test('lost when the hero and all troops are dead, but not while any is left to deploy', () => {
    const alter = ({ army }) => Object.assign(army, { barbarian: 0, archer: 1, balloon: 0 });
    const { deploy, wait, match, units, order } = tinyRaid(
      [
        ['cannon', 15, 4],
        ['cannon', 6, 20],
      ],
      { alter },
    );
    wait(200);
    expect([units(), match.outcome()]).toEqual([[0], null]);
    expect(() => order(ATTACK)).toThrow('The hero has fallen.');
    deploy('archer');
    wait(200);
    expect(match.outcome()).toMatchObject({ winner: 1, ticks: 271 });
  });

  test('lost after five minutes', () => {
    const { wait, match } = tinyRaid();
    wait(7000);
    expect(match.outcome()).toMatchObject({ winner: 1, ticks: 5 * 60 * 20 });
  });
});
