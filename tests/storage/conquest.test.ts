import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { starsFrom } from '../../src/series/raid/conquest-progress.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { useData } from './changed-data.ts';
import { GUEST, newDevice, openTab, seatPlayer } from './device.ts';

const VILLAGE = { kind: 'village', name: 'Isle' };
const START = snapshotOf(Match.start(raid, { conquest: 1 }, 0));

let tab;
let ana;

beforeEach(async () => {
  tab = await newDevice();
  ana = await seatPlayer(tab, 'Ana');
});

async function begin(raider, conquest, army = { archer: 2 }) {
  const match = tab.newMatch([raider, VILLAGE], START, { conquest });
  await tab.storeConquestRaid(match, army);
  return match;
}

function end(match, stars, { resigned = false, from = tab } = {}) {
  const outcome = { winner: stars > 0 && !resigned ? 0 : 1, resigned, stars };
  const alsoStore = (transaction, ended) =>
    from.mergeConquest(transaction, from.raiderOf(ended), { stars: starsFrom(ended.conquest, outcome) });
  return from.saveMatch(match, { record: { ...match.record, ticks: 9, outcome } }, { alsoStore });
}

const win = async (raider, village, stars) => end(await begin(raider, village), stars);
const starsOf = async (seat) => (await tab.loadConquest(seat.id ?? null)).stars;
const unfinished = async () => (await tab.loadOverview()).unfinished;
const opened = async (backup) => tab.readBackupFile(new Blob([JSON.stringify(backup)]));

describe('stars', () => {
  test('are each player’s best, and never fall', async () => {
    for (const stars of [1, 3, 0, 2]) await win(ana, 2, stars);
    await win(GUEST, 1, 1);
    expect([await starsOf(ana), await starsOf(GUEST)]).toEqual([[0, 3], [1]]);
  });

  test('are not earned by giving up', async () => {
    await end(await begin(ana, 1), 2, { resigned: true });
    expect(await starsOf(ana)).toEqual([0]);
  });

  test('count for the first tab to end a raid, and not for a second', async () => {
    const match = await begin(ana, 1);
    await end(match, 1);
    expect((await end(match, 3, { from: await openTab() })).kind).toBe('played-on');
    expect(await starsOf(ana)).toEqual([1]);
  });

  test('are written with the raid’s end or not at all, and outlast full storage', async () => {
    const match = await begin(ana, 1);
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key.startsWith('conquest:')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    await end(match, 3);
    full.mockRestore();
    const other = await openTab();
    expect([(await other.loadMatch(match.id)).record.outcome, (await other.loadConquest(ana.id)).stars]).toEqual([
      null,
      [],
    ]);
    await other.transact((transaction) => other.mergeConquest(transaction, ana.id, { stars: [1, 2] }));
    expect(await starsOf(ana)).toEqual([3, 2]);
  });

  test('go with their player', async () => {
    await win(ana, 1, 3);
    await tab.removePlayer(ana.id);
    expect([await starsOf(GUEST), (await tab.exportBackup()).conquest]).toEqual([[], undefined]);
  });

  test('of a later format are never written over', async () => {
    const later = { format: 2, owner: ana.id, medals: [4] };
    await tab.put(`conquest:${ana.id}`, later);
    await win(ana, 1, 1);
    expect((await (await openTab()).allEntries())[`conquest:${ana.id}`]).toEqual(later);
  });
});

describe('a Guest’s stars', () => {
  test('go to the device’s first player, with the raid that is waiting', async () => {
    tab = await newDevice();
    await win(GUEST, 1, 2);
    const waiting = await begin(GUEST, 2);
    const ben = await seatPlayer(tab, 'Ben');
    await end(waiting, 1);
    expect([await starsOf(ben), await starsOf(GUEST)]).toEqual([[2, 1], []]);
  });

  test('go to a later player only when the Guest gives their own name', async () => {
    await win(GUEST, 1, 2);
    const whileAnaPlays = (await tab.addPlayer('Ben', true)).value;
    await tab.choosePlayer(null);
    const friend = (await tab.addPlayer('Cy')).value;
    const named = (await tab.addPlayer('Di', true)).value;
    expect(await Promise.all([whileAnaPlays, friend, named, GUEST].map(starsOf))).toEqual([[], [], [2], []]);
  });
});

test('a new raid replaces its raider’s unfinished one for good, and its army is kept', async () => {
  const [replaced, guests] = [await begin(ana, 1), await begin(GUEST, 1)];
  const latest = await begin(ana, 2, { balloon: 1 });
  expect((await end(replaced, 3)).kind).toBe('dropped');
  expect((await unfinished()).map(({ id }) => id).sort()).toEqual([guests.id, latest.id].sort());
  expect(await tab.loadConquest(ana.id)).toMatchObject({ stars: [], armies: { 1: { archer: 2 }, 2: { balloon: 1 } } });
});

describe('a backup', () => {
  let backup;
  beforeEach(async () => {
    await win(ana, 1, 3);
    await win(ana, 2, 1);
    await win(GUEST, 1, 1);
    backup = await tab.exportBackup();
  });

  test('merges by best into the same player under another id, once', async () => {
    tab = await newDevice();
    const here = await seatPlayer(tab, 'ana');
    await win(here, 1, 1);
    await end(await begin(here, 2, { balloon: 1 }), 2);
    const { value } = await opened(backup);
    expect((await tab.importBackup(value)).stars).toBe(3);
    expect((await tab.importBackup(value)).stars).toBeUndefined();
    expect([await starsOf(here), await starsOf(GUEST)]).toEqual([[3, 2], [1]]);
    expect((await tab.loadConquest(here.id)).armies[2]).toEqual({ balloon: 1 });
  });

  test('brings back a removed player’s stars, as does the crash screen’s export', async () => {
    for (const file of [backup, await tab.exportEntries()]) {
      await tab.removePlayer(ana.id);
      await tab.importBackup((await opened(file)).value);
      expect(await starsOf(ana)).toEqual([3, 1]);
    }
  });

  test('gives no stars for what its matches claim', async () => {
    tab = await newDevice();
    await tab.importBackup((await opened({ ...backup, conquest: undefined })).value);
    expect([(await tab.loadFinished()).length, await starsOf(ana)]).toEqual([3, []]);
  });

  test('with impossible stars is refused by name', async () => {
    const { reason } = await opened({ ...backup, conquest: [{ format: 1, owner: null, stars: [1, 4] }] });
    expect(reason).toMatch(/conquest.*stars.*0 to 3/);
  });
});

describe('changed villages', () => {
  afterEach(() => useData());

  test.each([
    ['made harder to reach', ({ conquest }) => Object.assign(conquest[1], { land: 'ash' })],
    ['added', ({ conquest }) => conquest.push(conquest[0])],
    ['cut', ({ conquest }) => conquest.splice(2)],
  ])('%s lose no star, and lock no village that was won', async (_, change) => {
    for (const village of [1, 2, 3]) await win(ana, village, 1);
    useData(change);
    tab = await openTab();
    const { openVillages } = await import('../../src/series/raid/conquest-progress.ts');
    expect(await starsOf(ana)).toEqual([1, 1, 1]);
    expect(openVillages(await starsOf(ana))).toEqual(expect.arrayContaining([1, 2]));
  });
});
