import { describe, expect, test } from 'vitest';
import { MAX_SEED } from '../../src/ecs/random.ts';
import { dailySeed, isFromOtherEdition, readSeed } from '../../src/series/voyage/seeds.ts';
import { fresh } from './tiny-voyage.ts';

describe('a seed', () => {
  test('of the day is its date, and is what typing that day gives', () => {
    expect(['2026-01-31', '2026-02-01'].map(dailySeed)).toEqual([20260131, 20260201]);
    for (const typed of ['2026-01-31', '2026/01/31', '2026.01.31', '2026-1-31', '20260131'])
      expect(readSeed(typed)).toEqual({ ok: true, value: 20260131 });
  });

  test.each([
    '123456',
    ' 123456\n',
    '0123456',
    '123,456',
    '123 456',
    '123\u202f456',
    '123.456',
    '123’456',
    '１２３４５６',
    '#123456',
    'Seed: 123456',
    'seed=123456',
    'Voyage 123456',
    'chart 123456',
    'https://example.com/isles/#/voyage?seed=123456&tier=2',
    'Skirmish Isles: Voyage 123456, Breeze\nLost at stop 3 of 10. Score 1,025.\nhttps://example.com/#/voyage?seed=123456&tier=1',
  ])('is read from %j', (typed) => expect(readSeed(typed)).toEqual({ ok: true, value: 123456 }));

  test('in a link says when the link is of another edition', () => {
    const link = `https://example.com/#/voyage?seed=7&tier=1&edition=`;
    expect([link + fresh(7).edition, `${link}other`, '7'].map(isFromOtherEdition)).toEqual([false, true, false]);
  });

  test('in a link that names no edition is of the first release, whose charts were others', () => {
    expect(isFromOtherEdition('?seed=1&tier=1')).toBe(true);
  });

  test('runs from 0 to the largest that a match takes', () => {
    expect(['0', String(MAX_SEED), String(MAX_SEED + 1)].map((typed) => readSeed(typed).value)).toEqual([
      0,
      MAX_SEED,
      undefined,
    ]);
  });

  test.each([
    '',
    ' ',
    'seed',
    'banana',
    '-5',
    '1.5',
    '12,34',
    '1e3',
    '0x10',
    '12 monkeys',
    '2026-13-45',
    '2026-02-32',
    '?seed=99999999999',
  ])('%j is refused with what a seed is', (typed) =>
    expect(readSeed(typed).reason).toContain('A seed is a whole number from 0 to 4,294,967,295'),
  );
});
