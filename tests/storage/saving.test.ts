import { expect, test } from 'vitest';
import { writeOnlyNewest } from '../../src/storage/write-only-newest.ts';
import { GUEST, newDevice, snapshotAfter } from './device.ts';

test('saves that come while one is under way share one later write, of the newest state', async () => {
  const written = [];
  const finishers = [];
  let state = 0;
  const save = writeOnlyNewest(() => {
    written.push(state);
    return new Promise((resolve) => finishers.push(resolve));
  });
  const first = save();
  await Promise.resolve();
  const later = [1, 2, 3].map((next) => {
    state = next;
    return save();
  });
  finishers[0]();
  await first;
  await expect.poll(() => written).toEqual([0, 3]);
  finishers[1]();
  await Promise.all(later);
  expect(written).toEqual([0, 3]);
});

test('a failed write does not stop the next', async () => {
  const results = [Promise.reject(new Error('Full')), Promise.resolve()];
  const save = writeOnlyNewest(() => results.shift());
  await expect(save()).rejects.toThrow('Full');
  await save();
  expect(results).toEqual([]);
});

test('a practice match takes the place of an unfinished one, and of no other match', async () => {
  const tab = await newDevice();
  const start = async (options) => (await tab.createMatch([GUEST, GUEST], snapshotAfter(), options)).id;
  const kept = [await start(), await start({ countsAs: 'nothing', voyage: 'v' })];
  await start({ countsAs: 'nothing' });
  kept.push(await start({ countsAs: 'nothing' }));
  expect((await tab.loadOverview()).unfinished.map(({ id }) => id).sort()).toEqual(kept.sort());
});

test('two Guests keep their numbers as they change seats, also in a second raid that stored none', async () => {
  const tab = await newDevice();
  const swapped = tab.swapSeats([GUEST, GUEST]);
  expect([swapped, tab.swapSeats(swapped)].map((seats) => seats.map(({ number }) => number))).toEqual([
    [2, 1],
    [1, 2],
  ]);
  const { id } = await tab.createMatch([GUEST, GUEST], snapshotAfter(), { series: { kind: 'feud', results: [{}] } });
  expect((await tab.loadMatch(id)).seats).toEqual(swapped);
});
