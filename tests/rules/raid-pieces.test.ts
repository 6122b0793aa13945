import { describe, expect, test } from 'vitest';
import { withEveryTroop } from '../../src/ecs/raid/army.ts';
import { conquestFigures } from '../../src/ecs/raid/figures.ts';
import { tinyRaid, wallAcross } from './tiny-raid.ts';

const { units: UNITS, structures: STRUCTURES, aimedSpells: SPELLS } = conquestFigures();
const full = (kind) => (STRUCTURES[kind] ?? UNITS[kind]).health;

function battle(listed, options = {}) {
  const army = withEveryTroop({ barbarian: 5, archer: 5, balloon: 5, tortoise: 5, sapper: 5, healer: 5 });
  return tinyRaid(listed, { rules: 'siege', table: { ...conquestFigures(), army }, ...options });
}
const destroyed = (events) => events.filter(({ kind }) => kind === 'destroyed').map(({ structure }) => structure);
const shotsBy = (events, by) => events.filter((event) => event.kind === 'shot' && event.by === by);

describe('troops', () => {
  test('a tortoise passes a hut to reach a defence', () => {
    const { deploy, wait } = battle([
      ['hut', 2, 22],
      ['harpoon', 9, 20],
    ]);
    deploy('tortoise');
    expect(destroyed(wait(900)).slice(0, 2)).toEqual(['harpoon', 'hut']);
  });

  test('a sapper opens a wide gap in a wall with one blast, which is the end of it', () => {
    const { deploy, wait, units } = battle([...wallAcross(5, 1, 38), ['hut', 10, 20]]);
    deploy('sapper');
    const events = wait(200);
    expect(events.filter(({ kind }) => kind === 'blast')).toHaveLength(1);
    expect(destroyed(events)).toEqual(new Array(2 * UNITS.sapper.splash + 1).fill('wall'));
    expect(units()[1]).toBe(0);
  });

  test('a healer mends a hurt walker up to full health, and harms nothing', () => {
    const { deploy, wait, units } = battle([
      ['trap', 2, 20],
      ['harpoon', 30, 20],
    ]);
    deploy('tortoise');
    wait(30);
    expect(units()[1]).toBe(full('tortoise') - STRUCTURES.trap.weapon.damage);
    deploy('healer');
    expect(shotsBy(wait(120), 'healer')).toEqual([]);
    expect(units()[1]).toBe(full('tortoise'));
  });

  test('a raid ends when only healers are left', () => {
    const alter = (figures) => {
      figures.army = { healer: 2 };
      figures.units.king.health = 1;
    };
    const { deploy, wait, match } = battle([['cannon', 15, 4]], { alter });
    deploy('healer');
    wait(40);
    expect(match.outcome()).toMatchObject({ winner: 1, stars: 0 });
  });
});

describe('structures', () => {
  test('a harpoon hits flyers, and never walkers', () => {
    const { deploy, wait, units } = battle([['harpoon', 6, 20]]);
    deploy('barbarian');
    deploy('balloon');
    wait(1);
    expect(units().slice(1)).toEqual([full('barbarian'), full('balloon') - STRUCTURES.harpoon.weapon.damage]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('a ballista %i cells beyond its range fires %i times', (beyond, shots) => {
    const { order, wait } = battle([['ballista', 15, 1 + STRUCTURES.ballista.weapon.range + beyond]]);
    order({ kind: 'move', facing: null });
    expect(shotsBy(wait(1), 'ballista')).toHaveLength(shots);
  });

  test('a barrel sets off the next, and its blast hurts buildings and walkers', () => {
    const { reach, damage } = STRUCTURES.barrel.explosion;
    const { order, wait, structures, units } = battle([
      ['barrel', 15, 2],
      ['barrel', 15, 2 + reach],
      ['vault', 15, 2 + 2 * reach],
      ['hut', 20 + reach, 2],
    ]);
    order({ kind: 'send', to: [15, 2] });
    wait(200);
    expect(structures()).toEqual([0, 0, full('vault') - damage, full('hut')]);
    expect(units()[0]).toBe(Math.max(0, full('king') - damage));
  });

  test('a trail of barrels burns to its end, though the last raider has fallen', () => {
    const { reach } = STRUCTURES.barrel.explosion;
    const trail = [0, 1, 2, 3].map((index) => ['barrel', 15, 2 + index * reach]);
    const alter = (figures) => {
      figures.army = {};
      figures.units.king.health = 1;
    };
    const { order, wait, structures, units, match } = battle(trail, { alter });
    order({ kind: 'send', to: [15, 2] });
    wait(200);
    expect([units(), structures(), match.outcome().stars]).toEqual([[0], [0, 0, 0, 0], 1]);
  });

  test('walkers go round a pool, and flyers over it', () => {
    const moat = wallAcross(3, 12, 28).map(([, ...spot]) => ['pool', ...spot]);
    const { deploy, wait, spotOf, structures } = battle([['vault', 6, 20], ...moat], {
      alter: (figures) => Object.assign(figures.structures.vault, { health: 2000 }),
    });
    deploy('barbarian');
    deploy('balloon');
    const crossings = [new Set(), new Set()];
    for (let tick = 0; tick < 300; tick++) {
      wait(1);
      for (const [index, seen] of crossings.entries()) if (spotOf(index + 1)[0] === 3) seen.add(spotOf(index + 1)[1]);
    }
    expect([[11], [29]]).toContainEqual([...crossings[0]]);
    expect([...crossings[1]]).toEqual([20]);
    expect(structures()[0]).toBeLessThan(2000);
  });

  test.each([
    ['vault', 1],
    ['town-hall', 0],
  ])('where the aim is the %s, a fallen vault gives %i stars', (aim, stars) => {
    const huts = [30, 31, 32].map((column) => ['hut', 30, column]);
    const { order, wait, view } = battle([['vault', 15, 2], ...huts], { aim });
    order({ kind: 'send', to: [15, 2] });
    wait(600);
    expect([view().structures[0].health, view().stars]).toEqual([0, stars]);
  });
});

describe('aimed spells', () => {
  const raging = (view) => view().units.map(({ isRaging }) => isRaging);

  test('Rage acts where it falls, on those who come later too, and wears off', () => {
    const { order, deploy, wait, view } = battle([]);
    order({ kind: 'spell', spell: 'rage', at: [0, 20] });
    wait(5);
    deploy('tortoise');
    wait(1);
    expect(raging(view)).toEqual([false, true]);
    expect(view().zones).toEqual([{ spell: 'rage', at: [0, 20], ticks: SPELLS.ticks - 6 }]);
    wait(SPELLS.ticks + SPELLS.rageLingers);
    expect([raging(view), view().zones]).toEqual([[false, false], []]);
  });

  test.each([
    [[15, 1], true],
    [[15, 2 + SPELLS.reach], false],
  ])('Heal at %j mends the hero: %s', (at, isMended) => {
    const { order, wait, units } = battle([['trap', 15, 2]]);
    wait(1);
    const hurt = units()[0];
    order({ kind: 'spell', spell: 'heal', at });
    wait(10);
    expect(units()[0]).toBe(isMended ? hurt + SPELLS.healing : hurt);
  });

  test('one with no aim falls on the thickest crowd', () => {
    const { cast, deploy, view } = battle([]);
    for (const gate of [1, 3, 3]) deploy('barbarian', gate);
    cast('rage');
    expect(view().zones[0].at).toEqual([37, 20]);
  });

  test('where spells are not aimed, `at` changes nothing', () => {
    const { order, view } = tinyRaid();
    order({ kind: 'spell', spell: 'rage', at: [37, 39] });
    expect(raging(view)).toEqual([true]);
  });
});

describe('a hero who is sent', () => {
  const ring = [
    ...wallAcross(11, 8, 12),
    ...wallAcross(15, 8, 12),
    ...[12, 13, 14].flatMap((row) => [8, 12].map((column) => ['wall', row, column])),
  ];

  test.each(['king', 'queen'])('the %s walks there and stops', (hero) => {
    const { order, wait, spotOf, view } = battle(ring, { hero });
    order({ kind: 'send', to: [13, 20] });
    expect(destroyed(wait(300))).toEqual([]);
    expect([spotOf(0), view().errand]).toEqual([[13, 20], null]);
  });

  test.each(['king', 'queen'])('the %s razes a building behind a wall', (hero) => {
    const { order, wait } = battle([['hut', 13, 10], ...ring], { hero });
    order({ kind: 'send', to: [13, 10] });
    expect(destroyed(wait(600))).toContain('hut');
  });

  test.each(['king', 'queen'])('the %s, when idle, fights a defence that fires and leaves a hut alone', (hero) => {
    const { wait } = battle(
      [
        ['hut', 16, 1 + 1],
        ['cannon', 11, 5],
      ],
      { hero },
    );
    expect(destroyed(wait(600))).toEqual(['cannon']);
  });

  test('the Queen, with no room to stand off, strikes from beside her target', () => {
    const alter = (figures) => {
      figures.outline = new Array(6).fill('.....');
      figures.units.queen.range = 8;
      figures.gates = [0, 1, 2].map((column) => [0, column]);
      figures.heroStart = [5, 0];
    };
    const { order, wait, structures } = battle([['town-hall', 1, 1]], { hero: 'queen', alter });
    order({ kind: 'send', to: [2, 2] });
    wait(30);
    expect(structures()[0]).toBeLessThan(full('town-hall'));
  });

  test('a move calls the errand off', () => {
    const { order, wait, spotOf } = battle([]);
    order({ kind: 'send', to: [15, 30] });
    order({ kind: 'move', facing: null });
    wait(100);
    expect(spotOf(0)).toEqual([15, 1]);
  });

  test('Classic refuses it', () => {
    expect(() => tinyRaid().order({ kind: 'send', to: [1, 1] })).toThrow('steered by moves');
  });
});
