import { describe, expect, test } from 'vitest';
import { breachesIn, countGaps } from '../../src/ecs/raid/breaches.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { ISLE_SIZES } from '../../src/ecs/raid/isles.ts';
import { TROOPS } from '../../src/ecs/raid/kinds.ts';
import { readVillage, readVillageFile } from '../../src/ecs/raid/read-village.ts';
import { resumeMatch, startMatch } from '../../src/index.ts';
import { movedTo, newVillage, SIZES, sizeOfIsle } from '../../src/ui/raid/editor/isle-size.ts';

const withPieces = (...listed) => {
  const village = newVillage('Test');
  return {
    ...village,
    structures: [...village.structures, ...listed.map(([kind, row, column]) => ({ kind, row, column }))],
  };
};

describe('the options of Conquest', () => {
  test.each(CONQUEST.map((entry, index) => ({ ...entry, conquest: index + 1 })))(
    '$name has its suggested army, and three gates',
    ({ conquest, army }) => {
      const match = startMatch('raid', { conquest }, 1);
      const { reserves } = match.view(0);
      expect(TROOPS.map((troop) => reserves[troop])).toEqual(TROOPS.map((troop) => army[troop] ?? 0));
      const chosen = startMatch('raid', { conquest, army: { barbarian: 3 } }, 1);
      for (const gate of [1, 2, 3]) expect(chosen.play(0, { kind: 'deploy', troop: 'barbarian', gate }).ok).toBe(true);
      chosen.tick();
      expect(resumeMatch(JSON.parse(JSON.stringify(chosen.record()))).view(0)).toEqual(chosen.view(0));
    },
  );

  test.each([
    [{ conquest: 0 }, /conquest/],
    [{ conquest: CONQUEST.length + 1 }, /conquest/],
    [{ conquest: 1, army: { barbarian: 99 } }, /army takes 99 places, which is over the camp’s limit of \d+/],
    [{ conquest: 1, army: { dragon: 1 } }, /army.*dragon/],
    [{ conquest: 1, army: { archer: -1 } }, /army, archer/],
    [{ conquest: 1, army: { archer: 1.5 } }, /army, archer/],
    [{ conquest: 1, army: ['archer'] }, /army/],
    [{ level: 1, army: { archer: 1 } }, /army only with a village or conquest/],
    [{ conquest: 1, village: withPieces() }, /not both/],
  ])('%j is refused by name', (options, reason) => {
    expect(() => startMatch('raid', options, 1)).toThrow(reason);
  });

  test('a village of format 1 keeps its set army and its spells', () => {
    const village = { format: 1, structures: [{ kind: 'town-hall', row: 17, column: 19 }] };
    const view = startMatch('raid', { village }, 1).view(0);
    expect(view.reserves).toEqual({ barbarian: 8, archer: 4, balloon: 3, monster: 0, rage: 1, heal: 1 });
    expect(view.zones).toBeUndefined();
  });
});

describe('a village file', () => {
  const ballistas = Array.from({ length: 12 }, (_, index) => ['ballista', 8, 4 + index]);
  const moat = [
    ['pool', 6, 7],
    ['pool', 8, 7],
    ['pool', 7, 6],
    ['pool', 7, 8],
  ];

  test.each([
    ['an unknown piece', withPieces(['dragon', 8, 8]), /dragon/],
    ['too much gold spent', withPieces(...ballistas), /costs \d+, which is over the budget of 220/],
    ['a piece in the sea', withPieces(['vault', 30, 30]), /the vault at row 30, column 30 is in the sea/],
    ['ground that water cuts off', withPieces(...moat), /water cuts off the ground at row 7, column 7/],
    ['an aim that it lacks', { ...withPieces(), aim: 'vault' }, /there is no vault/],
    ['an unknown land', { ...withPieces(), land: 'moon' }, /land.*moon/],
  ])('with %s gets a message that names it', async (_, village, reason) => {
    expect((await readVillageFile(new Blob([JSON.stringify(village)]))).reason).toMatch(reason);
  });

  test('with a new piece and no rules is judged by today’s, and holds them from then on', () => {
    const structures = [
      { kind: 'town-hall', row: 17, column: 19 },
      { kind: 'Harpoon', row: 5, column: 5 },
    ];
    expect(readVillage({ structures }).value).toMatchObject({
      format: 2,
      rules: { structures: { harpoon: { rows: 1 } } },
    });
  });
});

describe('the editor’s isles', () => {
  test.each(SIZES)('a village moves to a %s one and back, unchanged', (size) => {
    const village = withPieces(['cannon', 10, 11], ['vault', 17, 10]);
    const moved = movedTo(village, size).value;
    expect([readVillage(moved).ok, sizeOfIsle(moved)]).toEqual([true, size]);
    expect(movedTo(moved, 'medium').value).toEqual(village);
  });

  test('a small one is fought in 90 seconds', () => {
    const village = movedTo(withPieces(), 'small').value;
    expect(startMatch('raid', { village }, 1).view(0).figures.timeLimit).toBe(90 * 20);
  });

  test('a move that would lose something is refused', () => {
    expect(movedTo(withPieces(['hut', 3, 11]), 'small').reason).toMatch(/^1 piece would not fit/);
    const cannons = Array.from({ length: 10 }, (_, index) => ['cannon', 9, 6 + index]);
    expect(movedTo(withPieces(...cannons), 'small').reason).toContain(`has ${ISLE_SIZES.small.budget} gold`);
  });
});

test('fallen walls that touch are one gap', () => {
  const walls = [
    [1, 1, 0],
    [1, 3, 0],
    [2, 2, 0],
    [1, 4, 9],
    [1, 5, 0],
  ].map(([row, column, health]) => ({ kind: 'wall', row, column, health }));
  const breaches = breachesIn([...walls, { kind: 'hut', row: 9, column: 9, health: 0 }]);
  expect([breaches.length, countGaps(breaches)]).toEqual([4, 2]);
});
