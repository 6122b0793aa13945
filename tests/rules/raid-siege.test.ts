import { describe, expect, test } from 'vitest';
import { raid } from '../../src/ecs/raid/raid.ts';
import { readVillageFile } from '../../src/ecs/raid/read-village.ts';
import { startMatch } from '../../src/index.ts';
import { after, feudWinner, next, startFeud, startRun, winningTime } from '../../src/series/raid/series.ts';
import { tinyRaid } from './tiny-raid.ts';

const siege = (listed, options) => tinyRaid(listed, { rules: 'siege', ...options });
const HALL = { kind: 'town-hall', row: 17, column: 19 };

describe('Siege', () => {
  test('troops land anywhere on the border', () => {
    const { order, spotOf } = siege();
    order({ kind: 'deploy', troop: 'archer', at: [37, 3] });
    expect(spotOf(1)).toEqual([37, 3]);
    expect(() => order({ kind: 'deploy', troop: 'archer', at: [36, 3] })).toThrow('on the border');
  });

  test.each([
    [
      [
        ['hut', 15, 2],
        ['hut', 30, 30],
      ],
      { winner: 1, stars: 0, destruction: 33 },
    ],
    [[['hut', 15, 2]], { winner: 0, stars: 1, destruction: 50 }],
    [
      [
        ['town-hall', 14, 2],
        ['hut', 30, 30],
        ['hut', 30, 31],
      ],
      { winner: 0, stars: 1, destruction: 33 },
    ],
    [
      [
        ['town-hall', 14, 2],
        ['hut', 30, 30],
      ],
      { winner: 0, stars: 2, destruction: 50 },
    ],
  ])('stars come for half the buildings and for the town hall, and one wins (%#)', (listed, score) => {
    const { order, wait, match } = siege(listed);
    for (let beat = 0; beat < 7; beat++) {
      order({ kind: 'attack' });
      wait(10);
    }
    wait(4000);
    expect(match.outcome()).toMatchObject({ ...score, ticks: 3600 });
  });

  test('Eagle Arrow lands a second later on the 9 × 9 centred 16 ahead, and then rests', () => {
    const { order, wait, structures } = siege(
      [
        ['hut', 11, 13],
        ['hut', 19, 21],
        ['hut', 15, 12],
        ['hut', 20, 17],
      ],
      { hero: 'queen' },
    );
    order({ kind: 'special' });
    wait(20);
    expect(structures()).toEqual([100, 100, 100, 100]);
    wait(1);
    expect(structures()).toEqual([75, 75, 100, 100]);
    wait(99);
    expect(() => order({ kind: 'special' })).toThrow('not ready');
    wait(1);
    expect(() => order({ kind: 'special' })).not.toThrow();
  });

  test('a mortar outranges the Queen, cannot hit what is close, and can be dodged', () => {
    const healthAfter = (column, facing = null) => {
      const { order, wait, units } = siege([['mortar', 15, column]], { hero: 'queen' });
      order({ kind: 'move', facing });
      wait(30);
      return units()[0];
    };
    expect([healthAfter(13), healthAfter(14), healthAfter(6), healthAfter(5), healthAfter(9, 'up')]).toEqual([
      86, 100, 86, 100, 100,
    ]);
  });

  test('a trap is hidden until a walker sets it off, once', () => {
    const { order, wait, view, match, units } = siege([['trap', 15, 5]]);
    expect([view().traps, match.view(1).traps.length]).toEqual([[], 1]);
    order({ kind: 'move', facing: 'right' });
    wait(60);
    expect([units()[0], view().traps]).toEqual([70, [{ kind: 'trap', row: 15, column: 5, health: 0 }]]);
  });
});

describe('a village file', () => {
  const read = (village) => readVillageFile(new Blob([JSON.stringify(village)]));

  test('reads kinds as people write them', async () => {
    const { value } = await read({
      structures: [
        { ...HALL, kind: ' Town Hall' },
        { kind: 'Wizard tower', row: 5, column: 5, note: 1 },
      ],
    });
    expect(value).toEqual({ format: 1, name: 'Village', structures: [HALL, { kind: 'tower', row: 5, column: 5 }] });
  });

  test.each([
    [
      [HALL, { kind: 'hut', row: 20, column: 21 }],
      'the hut at row 20, column 21 overlaps the town hall at row 17, column 19',
    ],
    [[HALL, { kind: 'hut', row: 38, column: 5 }], 'the hut at row 38, column 5 is off the map'],
    [[{ ...HALL, row: 34 }], 'is on the border'],
    [[HALL, { kind: 'wall', row: 15, column: 1 }], 'is where the raiders start'],
    [
      [HALL, ...Array.from({ length: 12 }, (_, row) => ({ kind: 'mortar', row: row + 1, column: 5 }))],
      'it costs 336, which is over the budget of 320',
    ],
    [[], 'there is no town hall'],
    [[HALL, { ...HALL, row: 3 }], 'there are 2 town halls'],
    [[HALL, { kind: 'moat', row: 3, column: 3 }], 'structure 2, kind must be'],
  ])('is refused with the reason (%#)', async (structures, reason) => {
    expect((await read({ structures })).reason).toContain(reason);
    expect(() => startMatch('raid', { village: { structures } }, 0)).toThrow(reason);
  });
});

describe('series', () => {
  const scored = (stars, destruction, ticks) => ({ stars, destruction, ticks, resigned: false });
  const play = (series, ...results) => results.reduce((before, result) => after(next(before).series, result), series);

  test('three wins are a victory, with its time, and one defeat ends a run', () => {
    const run = startRun('queen');
    const second = play(run, scored(3, 100, 500));
    expect([next(run).setup, next(second).setup]).toEqual([1, 2].map((level) => raid.setup({ hero: 'queen', level })));
    const [won, lost] = [play(second, scored(3, 100, 600), scored(3, 100, 700)), play(second, scored(2, 90, 6000))];
    expect([next(won), winningTime(won), next(lost), winningTime(lost)]).toEqual([null, 1800, null, undefined]);
    expect(winningTime(second)).toBeUndefined();
  });

  test.each([
    [scored(2, 50, 900), scored(1, 90, 100), 0],
    [scored(1, 50, 100), scored(1, 60, 900), 1],
    [scored(3, 100, 800), scored(3, 100, 900), 0],
    [scored(3, 100, 900), scored(3, 100, 900), null],
    [{ ...scored(0, 0, 1), resigned: true }, scored(0, 0, 900), null],
    [{ ...scored(2, 90, 100), resigned: true }, scored(0, 10, 900), 1],
  ])('a feud goes by stars, then destruction, then time (%#)', (first, second, winner) => {
    const feud = startFeud(
      ['king', 'queen'],
      ['first’s', 'second’s'].map((name) => ({ name, structures: [HALL] })),
    );
    expect([next(feud).setup, next(play(feud, first)).setup]).toMatchObject([
      { hero: 'king', village: { name: 'second’s' } },
      { hero: 'queen', village: { name: 'first’s' } },
    ]);
    expect(feudWinner(play(feud, first, second))).toBe(winner);
  });
});
