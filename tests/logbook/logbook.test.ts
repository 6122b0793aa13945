import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import hunts from '../../src/data/hunts.json';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { monsters } from '../../src/index.ts';
import { BOSSES } from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { BARS, FEATS } from '../../src/ui/logbook/feats.ts';
import { asFile, deviceWith, GUEST, newDevice, openTab, seatPlayer } from '../storage/device.ts';
import { BACKUP, BACKUP_2, BACKUP_3, CONQUEST_BACKUP, LOGBOOKS_3, VOYAGES } from '../storage/fixtures.ts';
import { anasDevice, computer, firstWin, resultOf, store, withLogbook } from './playing.ts';

const EASY = computer('easy');
const DUEL = firstWin(
  'duel',
  {},
  ['normal', 'easy'],
  ({ defeated, healthLeft }) => defeated[1] > 0 && healthLeft[0] > 50,
);
const FLEET = firstWin('fleet', { size: 5, ships: [2] }, ['normal', 'easy']);

async function restore(tab, backup) {
  await tab.importBackup((await tab.readBackupFile(asFile(backup))).value);
}

test('every feat has a drawing and a title of its own, and its goal is what the game holds', () => {
  expect(FEATS.filter(({ emblem }) => !existsSync(`public/sprites/${emblem}.svg`))).toEqual([]);
  for (const field of ['id', 'title', 'emblem'])
    expect(new Set(FEATS.map((feat) => feat[field])).size).toBe(FEATS.length);
  expect(Object.fromEntries(FEATS.map(({ id, goal }) => [id, goal]))).toMatchObject({
    monster: monsters.length,
    'won-with': monsters.length,
    'hunt-won': Object.keys(hunts).length,
    conquered: CONQUEST.length,
    star: 3 * CONQUEST.length,
    'boss-beaten': BOSSES.length,
  });
  expect(FIGURES.tiers[BARS.stormTier - 1].name).toBe('Tempest');
});

describe('a feat is announced', () => {
  test('once, though two tabs show its result together, and one shows it again', async () => {
    const tab = await anasDevice();
    const match = await store(tab, [tab.ana, EASY], DUEL);
    const other = await withLogbook(await openTab());
    const together = await Promise.all([tab, other].map((each) => each.announced(tab.ana.id, { match })));
    expect([together.flat(), await tab.announced(tab.ana.id, { match })]).toEqual([['duel-won'], []]);
  });

  test('not where earlier play has earned it, which a first result finds', async () => {
    const tab = await anasDevice();
    await store(tab, [tab.ana, EASY], DUEL);
    await store(tab, [tab.ana, EASY], FLEET);
    expect(await resultOf(tab, EASY, DUEL)).toEqual([]);
    expect((await tab.loadLogbook(tab.ana.id)).marks).toContain('fleet-won');
  });

  test('not where an imported match has earned it', async () => {
    const old = await anasDevice();
    await store(old, [old.ana, EASY], DUEL);
    const backup = await old.exportBackup();
    const tab = await anasDevice();
    await resultOf(tab, EASY, FLEET);
    await restore(tab, backup);
    expect(await resultOf(tab, EASY, DUEL)).toEqual([]);
  });
});

test('a later result reads no other match, and the logbook itself finds one whose result was not shown', async () => {
  const tab = await anasDevice();
  await resultOf(tab, EASY, DUEL);
  await store(tab, [tab.ana, EASY], FLEET);
  await resultOf(tab, EASY, DUEL);
  expect((await tab.loadLogbook(tab.ana.id)).marks).not.toContain('fleet-won');
  expect(await tab.earned(tab.ana.id)).toEqual(['duel-won', 'fleet-won']);
});

test.each(['duel', 'fleet', 'raid', 'constructor'])(
  'a stored %s whose setup and summary are nonsense gives no mark',
  async (game) => {
    const tab = await anasDevice();
    const saved = await tab.loadMatch(await store(tab, [tab.ana, EASY], DUEL));
    const record = { ...saved.record, game, setup: { teams: 7 }, outcome: { winner: 0, resigned: false, shots: null } };
    await tab.put(`finished:${saved.id}`, { ...saved, record });
    expect((await tab.scanLogbook(tab.ana.id)).marks).toEqual([]);
  },
);

test('a damaged logbook is set aside, and filled again from play', async () => {
  const tab = await anasDevice();
  await resultOf(tab, EASY, DUEL);
  await tab.put(`logbook:${tab.ana.id}`, { format: 1, marks: 'scrambled' });
  expect(await resultOf(tab, EASY, DUEL)).toEqual([]);
  expect([await tab.earned(tab.ana.id), tab.alerts]).toMatchObject([['duel-won'], [{ kind: 'damaged' }]]);
});

/** For each of the backup's players: their feats, and some other kinds of mark. */
test.each([
  [
    'format 1',
    BACKUP,
    [
      [['classic-run'], ['monster']],
      [['fleet-won'], []],
    ],
  ],
  ['format 1’s voyages', VOYAGES.backup, [[['fleet-won'], ['monster']]]],
  ['format 2', BACKUP_2, [[[], ['monster']]]],
  ['format 2’s Conquest', CONQUEST_BACKUP, [[[], ['star', 'conquered']]]],
  [
    'format 3',
    BACKUP_3,
    [
      [
        ['duel-won', 'hunt-no-miss', 'hunt-silent', 'first-boss'],
        ['relic', 'boss-beaten'],
      ],
    ],
  ],
])('a backup of %s fills the logbook', async (_, backup, expected) => {
  const tab = await withLogbook(await newDevice());
  await restore(tab, backup);
  for (const [place, [feats, kinds]] of expected.entries()) {
    const { id } = backup.players[place];
    expect(await tab.earned(id)).toEqual(feats);
    const { marks } = await tab.loadLogbook(id);
    expect(marks.map((mark) => mark.split(':')[0])).toEqual(expect.arrayContaining(kinds));
  }
  expect(tab.alerts).toEqual([]);
});

test('format 3’s logbooks open whole, from storage and from a backup', async () => {
  const { entries, backup } = LOGBOOKS_3;
  expect(await (await deviceWith(entries)).exportBackup()).toEqual(backup);
  for (const contents of [backup, { entries }]) {
    const tab = await withLogbook(await newDevice());
    await restore(tab, contents);
    for (const { scanned: _, ...logbook } of backup.logbooks)
      expect(await tab.loadLogbook(logbook.owner)).toEqual(logbook);
  }
});

test.each([
  ['fleet-won', 'fleet-won'],
  [undefined, 'duel-won'],
])('merging joins one player’s two logbooks, and with %s chosen here flies %s', async (chosen, pennant) => {
  const phone = await anasDevice();
  await resultOf(phone, EASY, DUEL);
  await phone.choosePennant(phone.ana.id, 'duel-won');
  const backup = await phone.exportBackup();
  const tab = await anasDevice();
  await resultOf(tab, EASY, FLEET);
  await tab.choosePennant(tab.ana.id, chosen);
  for (const _ of [1, 2]) await restore(tab, backup);
  expect((await tab.exportBackup()).logbooks).toEqual([
    { format: 1, owner: tab.ana.id, marks: ['fleet-won', ...backup.logbooks[0].marks], pennant },
  ]);
});

test('a removed player’s logbook goes, what their matches earned is Guest’s, and a backup brings it back', async () => {
  const tab = await anasDevice();
  await resultOf(tab, EASY, DUEL);
  await tab.choosePennant(tab.ana.id, 'duel-won');
  await tab.scanLogbook(null);
  const backup = await tab.exportBackup();
  await tab.removePlayer(tab.ana.id);
  expect(await tab.allEntries()).not.toHaveProperty([`logbook:${tab.ana.id}`]);
  expect(await tab.announced(null, { match: await store(tab, [GUEST, EASY], DUEL) })).toEqual([]);
  expect(await tab.earned(null)).toEqual(['duel-won']);
  await restore(tab, backup);
  expect(await tab.loadLogbook(tab.ana.id)).toMatchObject({ pennant: 'duel-won', marks: backup.logbooks.at(-1).marks });
});

test('Guest’s logbook goes to the name that they give, and not to a friend who is added', async () => {
  const tab = await withLogbook(await newDevice());
  const guestWins = async (match) => tab.announced(null, { match: await store(tab, [GUEST, EASY], match) });
  expect(await guestWins(DUEL)).toEqual(['duel-won']);
  await tab.choosePennant(null, 'duel-won');
  const ana = await seatPlayer(tab, 'Ana');
  expect(await tab.allEntries()).not.toHaveProperty(['logbook:']);
  expect([await tab.earned(ana.id), (await tab.loadLogbook(ana.id)).pennant]).toEqual([['duel-won'], 'duel-won']);
  await guestWins(FLEET);
  expect(await tab.earned((await seatPlayer(tab, 'Ben')).id)).toEqual([]);
  await tab.choosePlayer(null);
  expect(await tab.earned((await tab.addPlayer('Cy')).value.id)).toEqual(['fleet-won']);
  expect(await tab.earned(null)).toEqual([]);
});
