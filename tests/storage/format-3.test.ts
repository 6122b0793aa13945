import { expect, test } from 'vitest';
import { resumeMatch } from '../../src/index.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { isWon, scoreOf } from '../../src/series/voyage/score.ts';
import { unlocksFrom } from '../../src/series/voyage/unlocks.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { readSharedLink } from '../../src/storage/shared-item.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { easyAction, finish } from '../voyage/playing.ts';
import { reloaded, STEP_KINDS } from '../voyage/tiny-voyage.ts';
import { asFile, deviceWith, newDevice, withVoyageSaving } from './device.ts';
import { BACKUP_3, ENTRIES_3, LINKS_3, VOYAGE_STATES_3 } from './fixtures.ts';

const { players, matches, voyages } = BACKUP_3;

test('every stored entry opens whole', async () => {
  const tab = await deviceWith(ENTRIES_3);
  expect([await tab.exportBackup(), tab.alerts]).toEqual([BACKUP_3, []]);
});

test.each([
  ['a backup', BACKUP_3],
  ['the crash screen’s export', { entries: ENTRIES_3 }],
])('%s restores everything to a new device, once', async (_, contents) => {
  const tab = await newDevice();
  const backup = (await tab.readBackupFile(asFile(contents))).value;
  expect(await tab.importBackup(backup)).toEqual({
    players: players.length,
    matches: matches.length,
    villages: 0,
    voyages: 2,
  });
  expect(await tab.importBackup(backup)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
  expect(await tab.allEntries()).toEqual(ENTRIES_3);
});

test.each(matches)('stored $record.game match %# plays to where it was', ({ record }) => {
  const played = resumeMatch(record).record();
  // A later release may add to a summary, and to nothing else.
  expect(played).toEqual({ ...record, outcome: record.outcome && { ...played.outcome, ...record.outcome } });
});

test('there is a state at each kind of step', () => {
  expect(VOYAGE_STATES_3.map(({ step }) => step.kind).sort()).toEqual(STEP_KINDS);
});

test.each([...voyages.map(({ state }) => state), ...VOYAGE_STATES_3])(
  'state %#, at $step.kind, is read whole, and takes its next step',
  (state) => {
    const voyage = reloaded(state);
    expect(voyage).toEqual(state);
    const action = easyAction(voyage);
    expect(action ? reloaded(after(voyage, action)) : null).not.toEqual(state);
  },
);

test('the ended voyage keeps its score and what it opened', () => {
  const { state, result, unlocks } = voyages.find((each) => each.result);
  const voyage = reloaded(state);
  expect([{ isWon: isWon(voyage), score: scoreOf(voyage) }, unlocksFrom(voyage)]).toEqual([result, unlocks]);
});

test('the one under way keeps its live match, which is still its battle, and sails on from it', async () => {
  const tab = await withVoyageSaving(await deviceWith(ENTRIES_3));
  const [saved] = (await tab.loadOverview()).voyages;
  const voyage = reloaded(saved.state);
  expect(await tab.catchUp(saved, voyage)).toBe(saved);
  const live = await tab.loadMatch(saved.live);
  expect(live.record).toMatchObject(battleOf(voyage));
  const match = resumeMatch(live.record);
  finish(live.record.game, match);
  await tab.saveMatch(live, snapshotOf(match));
  expect((await tab.catchUp(saved, voyage)).matches).toEqual([...saved.matches, { id: live.id, stop: saved.stops }]);
});

test.each([
  ['duel', { patterns: expect.any(Array) }],
  ['hunt', { hunt: expect.any(Object) }],
  ['stronghold', { village: { aim: expect.stringMatching(/vault|cage/) } }],
])('the link to a %s opens, and plays to its outcome', async (name, setup) => {
  const { record } = (await readSharedLink(LINKS_3[name])).value;
  expect(record.setup).toMatchObject(setup);
  expect(resumeMatch(record).outcome()).toMatchObject(record.outcome);
});
