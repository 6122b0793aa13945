import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { packLink, unpackLink } from '../../src/ecs/link.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { battle, resumeMatch } from '../../src/index.ts';
import { villageWithId } from '../../src/series/raid/conquest-progress.ts';
import { readSeries } from '../../src/series/raid/read-series.ts';
import { readSharedItem, readSharedLink } from '../../src/storage/shared-item.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { quickestWin, standingOf } from '../../src/ui/records/standing.ts';
import { asFile, deviceWith, finish, GUEST, newDevice, seatPlayer, snapshotAfter, wonBy } from './device.ts';
import {
  BACKUP,
  BACKUP_2,
  CONQUEST_BACKUP,
  CONQUEST_ENTRIES,
  CONQUEST_IDS,
  CONQUEST_LINKS,
  ENTRIES,
  ENTRIES_2,
  LINKS,
  SERIES_MATCHES,
  VOYAGES,
} from './fixtures.ts';

describe('format 1', () => {
  test('every stored entry opens whole', async () => {
    const tab = await deviceWith(ENTRIES);
    expect(await tab.exportBackup()).toEqual({ ...BACKUP, format: 3, voyages: [] });
    expect(tab.alerts).toEqual([]);
  });

  test.each([
    ['a backup', BACKUP],
    ['the crash screen’s export', { entries: ENTRIES }],
  ])('%s restores everything to a new device, once', async (_, contents) => {
    const tab = await newDevice();
    const backup = (await tab.readBackupFile(asFile(contents))).value;
    expect(await tab.importBackup(backup)).toEqual({ players: 2, matches: 6, villages: 1, voyages: 0 });
    expect(await tab.importBackup(backup)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
    expect(await tab.allEntries()).toEqual(ENTRIES);
  });

  test.each([...BACKUP.matches, ...VOYAGES.backup.matches])(
    'stored $record.game match %# plays to where it was',
    ({ record, series }) => {
      const played = resumeMatch(record).record();
      // A later release may add to a summary, and to nothing else.
      expect(played).toEqual({ ...record, outcome: record.outcome && { ...played.outcome, ...record.outcome } });
      if (series)
        expect(readSeries(series).value).toEqual({
          format: 2,
          kind: series.kind,
          upcoming: [],
          results: series.results,
        });
    },
  );

  test('every link opens', async () => {
    const open = async (name) => (await readSharedLink(LINKS[name])).value;
    const records = BACKUP.matches.map(({ record }) => record);
    for (const name of ['duel', 'fleet', 'raid', 'siege']) expect(records).toContainEqual((await open(name)).record);
    expect((await open('fleet')).names).toEqual(['Ana', 'Ben']);
    expect((await open('village')).village).toEqual(BACKUP.villages[0].village);
    const { teams, ...options } = (await open('battle')).battle;
    expect(battle(...teams, options).at(-1)).toBe('Battle ends: Reds wins!');
  });
});

describe('voyages of format 1', () => {
  const { entries, backup } = VOYAGES;

  test('every stored entry opens whole', async () => {
    const tab = await deviceWith(entries);
    expect(await tab.exportBackup()).toEqual({ ...backup, format: 3 });
    expect(tab.alerts).toEqual([]);
  });

  test.each([
    ['a backup', backup],
    ['the crash screen’s export', { entries }],
  ])('%s restores them to a new device, once', async (_, contents) => {
    const tab = await newDevice();
    const opened = (await tab.readBackupFile(asFile(contents))).value;
    expect(await tab.importBackup(opened)).toEqual({ players: 1, matches: 4, villages: 0, voyages: 2 });
    expect(await tab.importBackup(opened)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
    expect(await tab.allEntries()).toEqual(entries);
  });
});

test.each([
  ['run', [{ hero: 'queen', village: { name: 'Three Forts' } }, {}]],
  ['feud', [{ hero: 'queen', rules: 'siege', village: { name: 'Every coin' } }]],
])('a %s of format 1 opens with the raids that it has left', (kind, upcoming) => {
  const { series } = SERIES_MATCHES.find(({ id }) => id === kind);
  expect(readSeries(series).value).toMatchObject({ kind, upcoming, results: [] });
});

describe('format 2', () => {
  test('every stored entry opens whole', async () => {
    const tab = await deviceWith(ENTRIES_2);
    expect([await tab.exportBackup(), tab.alerts]).toEqual([{ ...BACKUP_2, format: 3 }, []]);
    for (const { series } of BACKUP_2.matches) expect(series && readSeries(series).value).toEqual(series);
  });

  test('a backup restores everything to a new device', async () => {
    const tab = await newDevice();
    await tab.importBackup((await tab.readBackupFile(asFile(BACKUP_2))).value);
    expect(await tab.exportBackup()).toEqual({ ...BACKUP_2, format: 3 });
  });

  test('is what a match of format 1 becomes when it is played on', async () => {
    const tab = await deviceWith(ENTRIES);
    const [saved] = (await tab.loadOverview()).unfinished;
    const match = resumeMatch(saved.record);
    match.play(0, { kind: 'resign' });
    await tab.saveMatch(saved, snapshotOf(match));
    expect(await tab.loadMatch(saved.id)).toMatchObject({ format: 2, ...snapshotOf(match) });
  });
});

describe('Conquest in format 2', () => {
  test('every stored entry opens whole', async () => {
    const tab = await deviceWith(CONQUEST_ENTRIES);
    expect([await tab.exportBackup(), tab.alerts]).toEqual([{ ...CONQUEST_BACKUP, format: 3 }, []]);
  });

  test.each([
    ['a backup', CONQUEST_BACKUP],
    ['the crash screen’s export', { entries: CONQUEST_ENTRIES }],
  ])('%s restores everything to a new device, once', async (_, contents) => {
    const tab = await newDevice();
    const backup = (await tab.readBackupFile(asFile(contents))).value;
    expect(await tab.importBackup(backup)).toMatchObject({ players: 1, matches: 4, villages: 1 });
    expect(await tab.importBackup(backup)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
    expect(await tab.allEntries()).toEqual(CONQUEST_ENTRIES);
  });

  test('every link opens', async () => {
    const [raid, village] = await Promise.all([CONQUEST_LINKS.conquest, CONQUEST_LINKS.village].map(readSharedLink));
    expect(CONQUEST_BACKUP.matches.map(({ record }) => record)).toContainEqual(raid.value.record);
    expect(village.value.village).toEqual(CONQUEST_BACKUP.villages[0].village);
  });

  test('every village still has an id of its own, which stars were stored under', () => {
    expect(CONQUEST_IDS.filter((id) => !villageWithId(id))).toEqual([]);
    expect(new Set(CONQUEST.map(({ id }) => id)).size).toBe(CONQUEST.length);
  });
});

describe('a link', () => {
  const link = `https://example.com/isles/${LINKS.village}`;
  const packed = (bytes) => `#/open/1-${deflateSync(bytes).toString('base64url')}`;

  test.each([
    `Raid me! <${link}>.`,
    ` ${link}\r\n`,
    link.replace(/.{40}/g, '$&\n'),
    `${link}\nEnjoy`,
    `${link}\n\nSent from my phone`,
    `${link.replace(/.{40}/g, '$& \r\n> ')}\nSee\nyou`,
    `2026-01-31 Ana: ${link}`,
    `3-0 to me! ${link}`,
  ])('opens as people paste it (%#)', async (pasted) => {
    expect(await unpackLink(pasted)).toEqual(await unpackLink(link));
  });

  test.each([
    [link.slice(0, -9), 'damaged or was cut short'],
    ['hello', 'not a link'],
    [link.replace('/1-', '/2-'), 'newer release'],
    [`#/open/1-${'A'.repeat(100_001)}`, 'over the limit of 100,000 characters'],
    [packed(Buffer.alloc(60_000_000, ' ')), 'unpacks to over the limit of 2 MB'],
    [packed('{ "teams": '), 'not valid JSON'],
    [packed(JSON.stringify(snapshotAfter().record)), 'not finished'],
    [
      packed(JSON.stringify({ ...wonBy(0).record, ticks: 1_000_001 })),
      'ticks must be a whole number from 0 to 1,000,000',
    ],
    [
      packed(
        `${`${JSON.stringify({ ...wonBy(0).record, game: 'arena', setup: undefined }).slice(0, -1)},"setup":`.repeat(6000)}0${'}'.repeat(6000)}`,
      ),
      'The ',
    ],
    [packed('[]'), 'not a match, a village or a battle'],
  ])('is refused with the reason (%#)', async (pasted, reason) =>
    expect((await readSharedLink(pasted)).reason).toContain(reason),
  );

  test('is not made of what could not be opened again', async () => {
    expect((await packLink(' '.repeat(3_000_000))).reason).toContain('too large for a link');
  });

  test('to a bare record names its seats', () =>
    expect(readSharedItem(wonBy(0).record).value.names).toEqual(['Player 1', 'Player 2']));
});

describe('players', () => {
  const [ana, ben] = BACKUP.players;

  test('a rename keeps the record, and cannot take another’s name', async () => {
    const tab = await deviceWith(ENTRIES);
    expect((await tab.renamePlayer(ana.id, 'ben')).reason).toContain('taken');
    await tab.renamePlayer(ana.id, 'ANA');
    expect((await tab.exportBackup()).players).toEqual([{ ...ana, name: 'ANA' }, ben]);
  });

  test('a removal loses no match or village, and leaves the others’ records as they were', async () => {
    const tab = await deviceWith(ENTRIES);
    await tab.removePlayer(ana.id);
    const backup = await tab.exportBackup();
    expect([backup.players, backup.matches.length, backup.villages[0].owner]).toEqual([[ben], 6, null]);
    expect(JSON.stringify(backup)).not.toContain(ana.id);
  });

  test('a village that differs from its backup is kept in both forms', async () => {
    const tab = await deviceWith(ENTRIES);
    await tab.changeVillage(BACKUP.villages[0], { village: { ...BACKUP.villages[0].village, name: 'Rebuilt' } });
    await tab.importBackup((await tab.readBackupFile(asFile(BACKUP))).value);
    expect((await tab.loadVillages()).map(({ village }) => village.name)).toEqual(['Outpost', 'Rebuilt']);
  });

  test('a standing has streaks, head-to-heads, and a best that no hint or resignation helped', async () => {
    const tab = await newDevice();
    const [me, rival] = [await seatPlayer(tab, 'Ana'), await seatPlayer(tab, 'Ben')];
    const played = async (foe, winner, turns, more = {}) => ({
      ...(
        await finish(tab, [me, foe], {
          record: { ...wonBy(0).record, outcome: { winner, turns, resigned: turns === 1 } },
        })
      ).match,
      ...more,
    });
    const matches = [
      await played(rival, 0, 30),
      await played(rival, 0, 1),
      await played(GUEST, 0, 9, { assisted: true }),
      await played(rival, null, 20),
      await played(rival, 1, 12),
      await played(GUEST, 1, 15),
      await played(GUEST, 0, 5, { countsAs: 'nothing' }),
    ];
    expect(standingOf(me.id, matches, ({ seats }, seat) => seats[seat].name ?? 'Guest')).toEqual({
      form: ['wins', 'wins', 'wins', 'draws', 'losses', 'losses'],
      streak: { result: 'losses', length: 2 },
      mostWinsRunning: 3,
      headToHead: [
        ['Ben', { wins: 2, losses: 1, draws: 1 }],
        ['Guest', { wins: 1, losses: 1, draws: 0 }],
      ],
    });
    expect(quickestWin(me.id, matches, ({ turns }) => turns)).toBe(30);
  });
});
