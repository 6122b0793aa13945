import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Match } from '../../src/ecs/match.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { starsFrom } from '../../src/series/raid/conquest-progress.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { useData } from './changed-data.ts';
import { GUEST, newDevice, openTab, seatPlayer } from './device.ts';

const VILLAGE = { kind: 'village', name: 'Isle' };
const [A, B, C] = CONQUEST.map(({ id }) => id);
const START = snapshotOf(Match.start(raid, { conquest: 1 }, 0));

let tab;
let ana;

beforeEach(async () => {
  tab = await newDevice();
  ana = await seatPlayer(tab, 'Ana');
});

async function begin(raider, village, army = { archer: 2 }) {
  const match = tab.newMatch([raider, VILLAGE], START, { conquest: CONQUEST[village - 1].id });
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
    expect([await starsOf(ana), await starsOf(GUEST)]).toEqual([{ [B]: 3 }, { [A]: 1 }]);
  });

  test('are not earned by giving up', async () => {
    await end(await begin(ana, 1), 2, { resigned: true });
    expect(await starsOf(ana)).toEqual({});
  });

  test('count for the first tab to end a raid, and not for a second', async () => {
    const match = await begin(ana, 1);
    await end(match, 1);
    expect((await end(match, 3, { from: await openTab() })).kind).toBe('played-on');
    expect(await starsOf(ana)).toEqual({ [A]: 1 });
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
      {},
    ]);
    await other.transact((transaction) => other.mergeConquest(transaction, ana.id, { stars: { [A]: 1, [B]: 2 } }));
    expect(await starsOf(ana)).toEqual({ [A]: 3, [B]: 2 });
  });

  test('stay with a player who is renamed, and a newcomer with the old name has none', async () => {
    await win(ana, 1, 3);
    await tab.renamePlayer(ana.id, 'Anna');
    expect([await starsOf(ana), await starsOf(await seatPlayer(tab, 'Ana'))]).toEqual([{ [A]: 3 }, {}]);
  });

  test.each([[{ [A]: 4 }], [{ [A]: '3' }], [[3]], [null]])(
    'damaged as %j are set aside, and harm nobody else’s',
    async (stars) => {
      await win(ana, 1, 3);
      await win(GUEST, 1, 2);
      const backup = await tab.exportBackup();
      const damaged = { format: 1, owner: ana.id, stars };
      await tab.put(`conquest:${ana.id}`, damaged);
      expect([await starsOf(ana), await starsOf(GUEST)]).toEqual([{}, { [A]: 2 }]);
      expect(tab.alerts).toMatchObject([{ kind: 'damaged', reason: expect.stringContaining('stars') }]);
      expect(Object.values(await tab.damagedEntries())).toEqual([damaged]);
      await tab.importBackup(backup);
      expect(await starsOf(ana)).toEqual({ [A]: 3 });
    },
  );

  test('go with their player', async () => {
    await win(ana, 1, 3);
    await tab.removePlayer(ana.id);
    expect([await starsOf(GUEST), (await tab.exportBackup()).conquest]).toEqual([{}, undefined]);
  });

  test('are not left for Guest to earn by a removed player’s unfinished raid', async () => {
    const [hers, guests] = [await begin(ana, 3), await begin(GUEST, 1)];
    const backup = await tab.exportBackup();
    await tab.removePlayer(ana.id);
    expect((await end(hers, 3)).kind).toBe('dropped');
    expect([(await unfinished()).map(({ id }) => id), await starsOf(GUEST)]).toEqual([[guests.id], {}]);
    await tab.importBackup((await opened(backup)).value);
    expect((await unfinished()).find(({ id }) => id === hers.id).seats[0]).toEqual(ana);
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
    expect([await starsOf(ben), await starsOf(GUEST)]).toEqual([{ [A]: 2, [B]: 1 }, {}]);
  });

  test('go to a later player only when the Guest gives their own name', async () => {
    await win(GUEST, 1, 2);
    const whileAnaPlays = (await tab.addPlayer('Ben')).value;
    await tab.choosePlayer(null);
    const friend = (await tab.addPlayer('Cy', false)).value;
    const named = (await tab.addPlayer('Di')).value;
    expect(await Promise.all([whileAnaPlays, friend, named, GUEST].map(starsOf))).toEqual([{}, {}, { [A]: 2 }, {}]);
  });
});

test('a new raid replaces its raider’s unfinished one for good, and its army is kept', async () => {
  const [replaced, guests] = [await begin(ana, 1), await begin(GUEST, 1)];
  const latest = await begin(ana, 2, { balloon: 1 });
  expect((await end(replaced, 3)).kind).toBe('dropped');
  expect((await unfinished()).map(({ id }) => id).sort()).toEqual([guests.id, latest.id].sort());
  const { stars, armies } = await tab.loadConquest(ana.id);
  expect([stars, armies]).toEqual([{}, { [A]: { archer: 2 }, [B]: { balloon: 1 } }]);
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
    const once = await tab.allEntries();
    expect((await tab.importBackup(value)).stars).toBeUndefined();
    expect(await tab.allEntries()).toEqual(once);
    expect([await starsOf(here), await starsOf(GUEST)]).toEqual([{ [A]: 3, [B]: 2 }, { [A]: 1 }]);
    expect((await tab.loadConquest(here.id)).armies[B]).toEqual({ balloon: 1 });
  });

  test('brings back a removed player’s stars, as does the crash screen’s export', async () => {
    for (const file of [backup, await tab.exportEntries()]) {
      await tab.removePlayer(ana.id);
      await tab.importBackup((await opened(file)).value);
      expect(await starsOf(ana)).toEqual({ [A]: 3, [B]: 1 });
    }
  });

  test('gives no stars for what its matches claim', async () => {
    tab = await newDevice();
    await tab.importBackup((await opened({ ...backup, conquest: undefined })).value);
    expect([(await tab.loadFinished()).length, await starsOf(ana)]).toEqual([3, {}]);
  });

  test.each([
    [{ stars: { cove: 4 } }, 'stars, cove must be a whole number from 0 to 3, not 4'],
    [{ stars: [3] }, 'stars must be an object, not a list'],
    [{ armies: { cove: { archer: -1 } } }, 'armies, cove, archer must be a whole number from 0 to 1,000, not -1'],
  ])('with %j is refused by name', async (fault, words) => {
    const { reason } = await opened({ ...backup, conquest: [{ format: 1, owner: null, stars: {}, ...fault }] });
    expect(reason).toBe(`The backup: conquest 1, ${words}.`);
  });

  test('keeps the stars of a village that this release lacks, whatever its id', async () => {
    const stars = { 'later-isle': 2, toString: 1 };
    await tab.importBackup((await opened({ ...backup, conquest: [{ format: 1, owner: ana.id, stars }] })).value);
    expect(await starsOf(ana)).toEqual({ [A]: 3, [B]: 1, ...stars });
  });
});

describe('villages that are', () => {
  afterEach(() => useData());

  test.each([
    ['reordered', (villages) => villages.reverse()],
    ['renamed', (villages) => Object.assign(villages[0], { name: villages[1].name })],
    ['re-tuned', (villages) => Object.assign(villages[1], { ...villages.at(-1), id: B })],
    ['added', (villages) => villages.unshift({ ...villages[0], id: 'new' })],
    ['cut', (villages) => villages.splice(3, 6)],
  ])('%s keep their own stars and stay open, and a raid begun before still earns for its own', async (_, change) => {
    await win(ana, 1, 3);
    await win(ana, 2, 1);
    const waiting = await begin(ana, 3);
    useData(({ conquest }) => change(conquest));
    tab = await openTab();
    await end(await tab.loadMatch(waiting.id), 2);
    const { lockOf, starsAt, starsInOrder, totalOf, villageWithId } = await import(
      '../../src/series/raid/conquest-progress.ts'
    );
    const stars = starsInOrder(await starsOf(ana));
    const won = [A, B, C].map(villageWithId);
    expect([won.map((village) => starsAt(stars, village)), totalOf(stars)]).toEqual([[3, 1, 2], 6]);
    expect(won.filter((village) => lockOf(stars, village))).toEqual([]);
  });
});
