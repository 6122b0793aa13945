import { beforeEach, describe, expect, test, vi } from 'vitest';
import { finish, GUEST, newDevice, openTab, seatPlayer, snapshotAfter, wonBy } from './device.ts';

const tally = (wins, losses, draws = 0) => ({ wins, losses, draws });
const afterLead = (monster) => snapshotAfter([0, { kind: 'lead', monster }]);
const asFile = (value) => new Blob([JSON.stringify(value)]);

let tab;
let ana;
beforeEach(async () => {
  tab = await newDevice();
  ana = await seatPlayer(tab, 'Ana');
});

describe('players', () => {
  test('names are tidied', async () => {
    expect((await tab.addPlayer('  Zoe\u0308 \t 李 ')).value.name).toBe('Zoë 李');
  });

  test.each([
    [' ana ', 'The name “ana” is taken.'],
    ['guest', 'The name “guest” is taken.'],
    ['Hard computer', 'The name “Hard computer” is taken.'],
    ['\u200b', 'The name must not be blank.'],
    ['  ', 'The name must not be blank.'],
    ['x'.repeat(21), 'The name is over the limit of 20 characters.'],
  ])('%j is refused', async (name, reason) => {
    expect(await tab.addPlayer(name)).toEqual({ ok: false, reason });
  });
});

describe('matches', () => {
  test('a new match replaces none, and a finished one leaves the list', async () => {
    const first = await tab.createMatch([ana, GUEST], snapshotAfter());
    const second = await tab.createMatch([ana, GUEST], snapshotAfter());
    expect((await tab.loadOverview()).unfinished).toHaveLength(2);
    await tab.saveMatch(first, wonBy(0));
    expect((await tab.loadOverview()).unfinished).toEqual([second]);
  });

  test('wins, losses and draws go to the named players', async () => {
    const ben = await seatPlayer(tab, 'Ben');
    await finish(tab, [ana, ben], wonBy(0));
    await finish(tab, [GUEST, ana], wonBy(0));
    await finish(tab, [ben, ana], { record: { ...wonBy(0).record, outcome: { winner: null, resigned: false } } });
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 1, 1), Ben: tally(0, 1, 1) });
  });

  test('a stale tab writes nothing, and is given the newer match', async () => {
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    const newer = await (await openTab()).saveMatch(match, afterLead(1));
    expect(await tab.saveMatch(match, afterLead(2))).toEqual({ kind: 'played-on', match: newer.match });
    expect((await tab.loadMatch(match.id)).record).toEqual(afterLead(1).record);
  });

  test('two tabs that finish at once count each match exactly once', async () => {
    const other = await openTab();
    const [shared, own] = [
      await tab.createMatch([ana, GUEST], snapshotAfter()),
      await tab.createMatch([ana, GUEST], snapshotAfter()),
    ];
    await Promise.all([
      tab.saveMatch(shared, wonBy(0)),
      other.saveMatch(shared, wonBy(0)),
      other.saveMatch(own, wonBy(1)),
    ]);
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 1) });
  });
});

describe('trouble', () => {
  test('a damaged entry is set aside, and the rest opens', async () => {
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    await tab.put('players', { format: 1, players: 'oops' });
    expect(await tab.loadOverview()).toMatchObject({ players: undefined, unfinished: [match] });
    expect(tab.alerts).toMatchObject([{ kind: 'damaged', what: 'The players’ records' }]);
    expect(Object.values(await tab.damagedEntries())).toEqual([{ format: 1, players: 'oops' }]);
  });

  test('missing records are reported, but not on a first visit', async () => {
    tab = await newDevice();
    await tab.loadOverview();
    expect(tab.alerts).toEqual([]);
    await tab.storeSettings({ taught: [tab.WELCOMED] });
    tab = await openTab();
    await tab.loadOverview();
    await tab.loadOverview();
    expect(tab.alerts).toMatchObject([{ kind: 'missing' }]);
  });

  test('settings that were stored before any welcome are no sign of lost records', async () => {
    tab = await newDevice();
    await tab.storeSettings({ taught: ['duel'] });
    await tab.createMatch([GUEST, GUEST], snapshotAfter());
    tab = await openTab();
    await tab.loadOverview();
    expect(tab.alerts).toEqual([]);
  });

  test('a connection that is closed with no event is opened again, and the move is saved', async () => {
    const opened = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    const lost = opened.mock.contexts[0];
    lost.onclose = null;
    lost.close();
    await tab.saveMatch(match, wonBy(0));
    expect([tab.alerts, await (await openTab()).tallies()]).toEqual([[], { Ana: tally(1, 0) }]);
  });

  test('an export says that it is partial only while storage cannot be read', async () => {
    const partials = async () => [(await tab.exportBackup()).partial, (await tab.exportEntries()).partial];
    const denial = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Lost', 'UnknownError');
    });
    expect(await partials()).toEqual([true, true]);
    expect((await tab.readBackupFile(asFile(await tab.exportEntries()))).value.partial).toBe(true);
    denial.mockRestore();
    expect(await partials()).toEqual([undefined, undefined]);
  });

  test('an entry from a newer release is left untouched', async () => {
    await tab.put('players', { format: 2, crew: [] });
    await tab.addPlayer('Ben');
    expect(tab.alerts).toMatchObject([{ kind: 'newer' }]);
    expect(await tab.tallies()).toHaveProperty('Ben');
    expect((await (await openTab()).allEntries()).players).toEqual({ format: 2, crew: [] });
  });

  test('a failed write is reported, stores no part of itself, and is made good later', async () => {
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key === 'players') throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    await tab.saveMatch(match, wonBy(0));
    expect(tab.alerts).toEqual([{ kind: 'cannot-save' }]);
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 0) });
    expect((await (await openTab()).loadOverview()).unfinished).toEqual([match]);

    vi.restoreAllMocks();
    await tab.loadOverview();
    expect(tab.alerts.at(-1)).toEqual({ kind: 'saving-again' });
    expect(await (await openTab()).tallies()).toEqual({ Ana: tally(1, 0) });
  });

  /** The second failure is on the new connection. */
  const failTwice = (target, method) => {
    const fail = () => {
      throw new DOMException('The connection was lost', 'UnknownError');
    };
    vi.spyOn(target, method).mockImplementationOnce(fail).mockImplementationOnce(fail);
  };

  test.each([
    ['be opened', () => failTwice(IDBDatabase.prototype, 'transaction')],
    ['be read', () => failTwice(IDBObjectStore.prototype, 'getAll')],
    ['be written', () => failTwice(IDBObjectStore.prototype, 'put')],
  ])('a match that ends while storage cannot %s is counted once, and costs no record', async (_, fail) => {
    await finish(tab, [ana, await seatPlayer(tab, 'Ben')], wonBy(0));
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    fail();
    await tab.saveMatch(match, wonBy(0));
    expect((await tab.loadOverview()).unfinished).toEqual([]);
    expect(tab.alerts).toEqual([{ kind: 'cannot-save' }, { kind: 'saving-again' }]);
    expect(await (await openTab()).tallies()).toEqual({ Ana: tally(2, 0), Ben: tally(0, 1) });
  });

  test('a player who signs on while storage cannot be opened is the stored one of that name', async () => {
    await finish(tab, [ana, GUEST], wonBy(0));
    const denial = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    await finish(tab, [await seatPlayer(tab, 'ana'), await seatPlayer(tab, 'Ben')], wonBy(1));
    denial.mockRestore();
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 1), Ben: tally(1, 0) });
  });

  test('what one tab could not write does not undo what another wrote meanwhile', async () => {
    const [ended, shared] = [
      await tab.createMatch([ana, GUEST], snapshotAfter()),
      await tab.createMatch([ana, GUEST], snapshotAfter()),
    ];
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await tab.saveMatch(ended, wonBy(0));
    await tab.saveMatch(shared, afterLead(1));
    full.mockRestore();
    const other = await openTab();
    await other.addPlayer('Ben');
    await other.saveMatch(shared, wonBy(1));

    expect((await tab.loadOverview()).unfinished).toEqual([]);
    expect(await other.tallies()).toEqual({ Ana: tally(1, 1), Ben: undefined });
    expect((await other.loadOverview()).players.players).toHaveLength(2);
  });

  test('with storage denied, play goes on in memory and can be exported', async () => {
    tab = await newDevice();
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    await finish(tab, [await seatPlayer(tab, 'Ben'), GUEST], wonBy(0));
    expect(tab.alerts).toEqual([{ kind: 'cannot-save' }]);
    expect((await tab.exportBackup()).players).toMatchObject([{ name: 'Ben', tallies: { duel: tally(1, 0) } }]);
  });
});

describe('a records file', () => {
  const importFile = async (into, file) => into.importBackup((await into.readBackupFile(file)).value);

  test('merges by name on another device, and never counts a match twice', async () => {
    await finish(tab, [ana, await seatPlayer(tab, 'Ben')], wonBy(0));
    const file = asFile(await tab.exportBackup());
    const phone = await newDevice();
    await finish(phone, [await seatPlayer(phone, 'ANA'), GUEST], wonBy(1));
    expect(await importFile(phone, file)).toEqual({ players: 1, matches: 1, villages: 0, voyages: 0 });
    expect(await importFile(phone, file)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
    expect(await phone.tallies()).toEqual({ ANA: tally(1, 1), Ben: tally(0, 1) });
  });

  test('never takes a match back to an earlier position', async () => {
    const match = await tab.createMatch([ana, GUEST], snapshotAfter());
    const file = asFile(await tab.exportBackup());
    await tab.saveMatch(match, afterLead(1));
    await importFile(tab, file);
    expect((await tab.loadMatch(match.id)).record).toEqual(afterLead(1).record);
  });

  test('restores records that were damaged, to a player who has signed on again', async () => {
    await finish(tab, [ana, GUEST], wonBy(0));
    const file = asFile(await tab.exportBackup());
    await finish(tab, [ana, GUEST], wonBy(1));
    await tab.put('players', 'oops');
    await tab.addPlayer('Ana');
    await importFile(tab, file);
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 1) });
  });

  test('restores a player who was removed by mistake', async () => {
    await finish(tab, [ana, GUEST], wonBy(0));
    const file = tab.backupFile(await tab.exportBackup());
    await tab.removePlayer(ana.id);
    await importFile(tab, file);
    expect(await tab.tallies()).toEqual({ Ana: tally(1, 0) });
  });

  test('from the crash screen opens without the entries that cannot be read, and counts them', async () => {
    await finish(tab, [ana, GUEST], wonBy(0));
    const entries = { ...(await tab.allEntries()), 'finished:torn': { format: 1 }, 'voyage:later': { format: 99 } };
    const { value } = await tab.readBackupFile(asFile({ entries }));
    expect(value).toMatchObject({ players: [{ name: 'Ana' }], matches: [{}], voyages: [], unreadable: 2 });
  });

  test.each([
    [{ format: 99 }, 'comes from a newer release'],
    [
      {
        entries: {
          players: { format: 1, current: null, players: Array(1001).fill({ id: 'a', name: 'A', tallies: {} }) },
        },
      },
      '1,000',
    ],
    [{ format: 1, players: [{ id: 'a', tallies: {} }], matches: [] }, 'player 1, name is missing'],
    [{ format: 1, players: [], matches: [{ format: 1 }] }, 'match 1, id is missing'],
  ])('is refused with the reason (%#)', async (contents, reason) => {
    expect((await tab.readBackupFile(asFile(contents))).reason).toContain(reason);
  });
});
