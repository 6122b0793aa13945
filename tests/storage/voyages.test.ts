import { beforeEach, describe, expect, test } from 'vitest';
import { resumeMatch } from '../../src/index.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { scoreOf } from '../../src/series/voyage/score.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import {
  ABANDON,
  at,
  atLastBoss,
  boundFor,
  FIRE,
  FORT,
  fresh,
  HUNT,
  mate,
  take as option,
  reloaded,
  SAIL,
} from '../voyage/tiny-voyage.ts';
import { GUEST, newDevice, openTab, seatPlayer, withVoyageSaving } from './device.ts';

const LAST_STAGE = atLastBoss();
const FIRST_STAGE = atLastBoss({ hunt: HUNT, siege: FORT });
const tally = (wins, losses) => ({ voyage: { wins, losses, draws: 0 } });

const anotherTab = async () => withVoyageSaving(await openTab());
const anotherDevice = async () => withVoyageSaving(await newDevice());
const take = (where, saved, action) => where.saveStep(saved, after(saved.state, action));
const catchUp = (where, saved) => where.catchUp(saved, saved.state);
const talliesOn = async (where) => (await where.loadOverview()).players.players[0].tallies;
const unfinishedOn = async (where) => (await where.loadOverview()).unfinished.map(({ id }) => id);
const backupOf = async (where) =>
  (await where.readBackupFile(new Blob([JSON.stringify(await where.exportBackup())]))).value;

/** Ends the live match, as its own screen would. */
async function fight(where, saved, winner, followUp) {
  const live = await where.loadMatch(saved.live);
  const match = resumeMatch(live.record);
  match.play(1 - winner, { kind: 'resign' });
  await where.saveMatch(live, snapshotOf(match), followUp);
}

let tab;
let ana;
beforeEach(async () => {
  tab = await anotherDevice();
  ana = await seatPlayer(tab, 'Ana');
});

describe('a step', () => {
  test('is stored as it is taken, and a new voyage replaces none', async () => {
    const other = await tab.saveNewVoyage(GUEST, fresh(2));
    let saved = await tab.saveNewVoyage(ana, fresh(1));
    for (const [steps, stops] of [
      [2, 0],
      [3, 1],
    ]) {
      const state = after(saved.state, next(saved.state).choices[0]);
      saved = await tab.saveStep(saved, state);
      expect(await (await openTab()).loadVoyage(saved.id)).toMatchObject({
        format: 3,
        captain: ana,
        steps,
        stops,
        state,
      });
    }
    expect((await tab.loadOverview()).voyages).toHaveLength(2);
    expect(await tab.loadVoyage(other.id)).toEqual(other);
  });

  test.each([
    ['isle', 'computer'],
    ['blockade', 'computer'],
    ['stronghold', 'village'],
  ])('into a battle stores its match with it (%s)', async (place, kind) => {
    const saved = await tab.saveNewVoyage(ana, at(place));
    const { game, setup, seed } = battleOf(saved.state);
    const live = await (await openTab()).loadMatch(saved.live);
    expect(live).toMatchObject({ voyage: saved.id, seats: [ana, { kind, name: 'Gull Rock' }] });
    expect(resumeMatch(live.record).record()).toMatchObject({ game, setup, seed, commands: [] });
  });

  test('into a Duel with a lone mate has no lead to choose', async () => {
    const voyage = at('isle', { crew: [mate(FIRE)] });
    const { record } = await tab.loadMatch((await tab.saveNewVoyage(ana, voyage)).live);
    expect(resumeMatch(record).view(0).phase).toBe('battle');
  });

  test('into a Pit’s fight stores no match', async () => {
    const pit = await tab.saveNewVoyage(ana, at('pit'));
    const saved = await take(tab, pit, next(pit.state).choices[0]);
    expect([saved.state.step.kind, await unfinishedOn(tab)]).toEqual(['arena', []]);
    expect(await catchUp(tab, saved)).toBe(saved);
  });

  test('that another tab took first writes nothing, and is given that tab’s', async () => {
    const saved = await tab.saveNewVoyage(ana, boundFor('blockade'));
    const first = await take(await anotherTab(), saved, SAIL);
    const before = await tab.allEntries();
    for (const action of [{ kind: 'sail', lane: 1 }, ABANDON]) expect(await take(tab, saved, action)).toEqual(first);
    expect(await tab.allEntries()).toEqual(before);
  });

  test('that two tabs take at once begins one match', async () => {
    const [saved, other] = [await tab.saveNewVoyage(ana, boundFor('blockade')), await anotherTab()];
    const [one, two] = await Promise.all([take(tab, saved, SAIL), take(other, saved, SAIL)]);
    expect([one, await unfinishedOn(tab)]).toEqual([two, [one.live]]);
  });
});

describe('nothing is drawn again', () => {
  const storedState = async (id) => reloaded((await (await openTab()).loadVoyage(id)).state);

  test.each(['unknown', 'harbour', 'pit', 'stronghold'])(
    'at a stop of kind %s, by a reload, a stale tab or a backup',
    async (kind) => {
      const saved = await tab.saveNewVoyage(ana, boundFor(kind));
      const backup = await backupOf(tab);
      const { state } = await take(tab, saved, SAIL);
      expect(await storedState(saved.id)).toEqual(state);
      expect((await take(await anotherTab(), saved, SAIL)).state).toEqual(state);
      const phone = await anotherDevice();
      await phone.importBackup(backup);
      expect((await phone.saveStep(saved, after(await storedState(saved.id), SAIL))).state).toEqual(state);
    },
  );

  test('and a second tab cannot take another of the same offers', async () => {
    const training = await take(tab, await tab.saveNewVoyage(ana, at('cove')), option(1));
    const first = await take(tab, training, option(0));
    expect(await take(await anotherTab(), training, option(1))).toEqual(first);
    expect(await storedState(training.id)).toEqual(first.state);
  });
});

describe('catching up', () => {
  let saved;
  beforeEach(async () => {
    saved = await tab.saveNewVoyage(ana, at('blockade'));
  });

  test('waits for a match that is not over', async () => expect(await catchUp(tab, saved)).toBe(saved));

  test('takes in a match that ended, once, however many tabs do it', async () => {
    await fight(tab, saved, 0);
    const other = await anotherTab();
    const [one, two] = await Promise.all([catchUp(tab, saved), catchUp(other, saved)]);
    expect(one).toMatchObject({
      steps: 2,
      live: undefined,
      matches: [{ id: saved.live, stop: 1 }],
      state: { step: { kind: 'spoils' } },
    });
    expect([two, await catchUp(tab, saved), await catchUp(tab, one)]).toEqual([one, one, one]);
    expect((await tab.loadFinished()).map(({ id }) => id)).toEqual([saved.live]);
  });

  test('begins a boss’s next stage', async () => {
    const atSea = await tab.saveNewVoyage(ana, FIRST_STAGE);
    await fight(tab, atSea, 0);
    expect((await tab.loadMatch((await catchUp(tab, atSea)).live)).record.game).toBe('raid');
  });

  test('remembers a hint for the rest of the voyage', async () => {
    const atSea = await tab.saveNewVoyage(ana, FIRST_STAGE);
    await tab.markAssisted(atSea.live);
    await fight(tab, atSea, 0);
    const ashore = await catchUp(tab, atSea);
    await fight(tab, ashore, 0);
    expect([atSea.assisted, (await catchUp(tab, ashore)).assisted]).toEqual([undefined, true]);
  });

  test.each([
    ['lost', () => undefined],
    ['damaged', () => ({ format: 1 })],
    ['unplayable', (live) => ({ ...live, record: { ...live.record, ticks: 5 } })],
  ])('fights a match that is %s afresh, as the same battle', async (_, spoil) => {
    const live = await tab.loadMatch(saved.live);
    await tab.put(`unfinished:${live.id}`, spoil(live));
    const again = await catchUp(tab, saved);
    expect(again).toMatchObject({ state: saved.state, matches: [] });
    expect(await unfinishedOn(tab)).toEqual([again.live]);
    expect((await tab.loadMatch(again.live)).record).toEqual(live.record);
  });
});

describe('the records', () => {
  test.each([
    ['won', 0, tally(1, 0)],
    ['lost', 1, tally(0, 1)],
  ])('count a %s voyage exactly once, and its Duel not at all', async (_, winner, tallies) => {
    const saved = await tab.saveNewVoyage(ana, LAST_STAGE);
    await fight(tab, saved, winner);
    expect(await talliesOn(tab)).toEqual({});
    const other = await anotherTab();
    const [ended] = await Promise.all([catchUp(tab, saved), catchUp(other, saved)]);
    await tab.saveStep(ended, ended.state);
    expect(await talliesOn(tab)).toEqual(tallies);
    expect(await tab.loadVoyages()).toMatchObject([{ result: { isWon: winner === 0, score: scoreOf(ended.state) } }]);
    expect(await tab.loadOverview()).toMatchObject({ voyages: [], unfinished: [] });
  });

  test('count a voyage in the transaction that ends its last battle', async () => {
    const saved = await tab.saveNewVoyage(ana, LAST_STAGE);
    await fight(tab, saved, 0, { alsoStore: tab.storeBattleEnd });
    expect([await talliesOn(tab), (await tab.loadOverview()).voyages]).toEqual([tally(1, 0), []]);
    expect((await tab.loadVoyage(saved.id)).matches).toEqual([{ id: saved.live, stop: 2 }]);
  });

  test('remember a hint in the battle that a voyage is given up in', async () => {
    const saved = await tab.saveNewVoyage(ana, at('isle'));
    await tab.markAssisted(saved.live);
    expect((await take(tab, saved, ABANDON)).assisted).toBe(true);
  });

  test('keep what a lost voyage opened', async () => {
    const voyage = boundFor('boss', { route: [0], recruited: [FIRE] });
    await take(tab, await tab.saveNewVoyage(ana, voyage), ABANDON);
    expect(await tab.loadVoyages()).toMatchObject([{ unlocks: { feats: ['first-boss'], mates: [FIRE] } }]);
  });

  test('count turning for home as a loss, and its match leaves the list', async () => {
    await take(tab, await tab.saveNewVoyage(ana, at('isle')), ABANDON);
    expect([await talliesOn(tab), await unfinishedOn(tab)]).toEqual([tally(0, 1), []]);
  });

  test('count a Guest’s voyage for nobody', async () => {
    await take(tab, await tab.saveNewVoyage(GUEST, at('isle')), ABANDON);
    expect([await talliesOn(tab), (await tab.loadVoyages()).length]).toEqual([{}, 1]);
  });

  test('count a voyage for a captain who was renamed on the way', async () => {
    const saved = await tab.saveNewVoyage(ana, at('isle'));
    await tab.renamePlayer(ana.id, 'Anna');
    await take(tab, saved, ABANDON);
    expect((await tab.exportBackup()).players).toMatchObject([{ name: 'Anna', tallies: tally(0, 1) }]);
  });

  test('give a removed player’s voyages to Guest, who can sail on', async () => {
    await take(tab, await tab.saveNewVoyage(ana, at('isle')), ABANDON);
    const { id } = await tab.saveNewVoyage(ana, at('isle'));
    await tab.removePlayer(ana.id);
    const saved = await tab.loadVoyage(id);
    await fight(tab, saved, 0);
    expect((await catchUp(tab, saved)).state.step.kind).toBe('spoils');
    const backup = await tab.exportBackup();
    expect(backup.voyages.map(({ captain }) => captain)).toMatchObject([GUEST, GUEST]);
    expect(JSON.stringify(backup)).not.toContain(ana.id);
  });
});

describe('a backup', () => {
  test('carries voyages to the same name on another device, and counts each once', async () => {
    const last = await tab.saveNewVoyage(ana, LAST_STAGE);
    await fight(tab, last, 0);
    await catchUp(tab, last);
    const underWay = await tab.saveNewVoyage(ana, at('blockade'));
    const backup = await backupOf(tab);
    const phone = await anotherDevice();
    const captain = await seatPlayer(phone, 'ANA');
    await take(phone, await phone.saveNewVoyage(captain, at('harbour')), ABANDON);
    expect(await phone.importBackup(backup)).toEqual({ players: 0, matches: 2, villages: 0, voyages: 2 });
    expect(await phone.importBackup(backup)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
    expect(await talliesOn(phone)).toEqual(tally(1, 1));
    expect(await catchUp(phone, await phone.loadVoyage(underWay.id))).toEqual({ ...underWay, captain });
  });

  test('never takes a voyage back a step, or reopens one that ended', async () => {
    const saved = await tab.saveNewVoyage(ana, boundFor('harbour'));
    const backup = await backupOf(tab);
    const later = await take(tab, saved, SAIL);
    await tab.importBackup(backup);
    expect(await tab.loadVoyages()).toEqual([later]);
    const ended = await take(tab, later, ABANDON);
    await tab.importBackup({ ...backup, voyages: [{ ...later, steps: 99 }] });
    expect([await tab.loadVoyages(), await talliesOn(tab)]).toEqual([[ended], tally(0, 1)]);
  });

  test('brings a voyage forward, and to its end', async () => {
    const saved = await tab.saveNewVoyage(ana, boundFor('harbour'));
    const backups = [await backupOf(tab)];
    const later = await take(tab, saved, SAIL);
    backups.push(await backupOf(tab));
    const ended = await take(tab, later, ABANDON);
    backups.push(await backupOf(tab));
    const phone = await anotherDevice();
    for (const [index, voyage] of [saved, later, ended].entries()) {
      await phone.importBackup(backups[index]);
      expect(await phone.loadVoyages()).toEqual([voyage]);
    }
    expect(await talliesOn(phone)).toEqual(tally(0, 1));
  });

  test('with a damaged voyage is refused with the reason', async () => {
    const file = new Blob([JSON.stringify({ format: 1, players: [], matches: [], voyages: [{ format: 1 }] })]);
    expect((await tab.readBackupFile(file)).reason).toContain('voyage 1, id is missing');
  });
});

describe('trouble', () => {
  test('a damaged voyage is set aside, and the others open', async () => {
    const saved = await tab.saveNewVoyage(ana, at('harbour'));
    await tab.put('voyage:bad', { ...saved, id: 'bad', steps: 'oops' });
    expect((await tab.loadOverview()).voyages).toEqual([saved]);
    expect(tab.alerts).toMatchObject([{ kind: 'damaged', what: 'A saved voyage' }]);
    expect(Object.values(await tab.damagedEntries())).toMatchObject([{ id: 'bad' }]);
  });

  test('one that cannot be played can be taken off the list, and is kept', async () => {
    const saved = { ...(await tab.saveNewVoyage(ana, at('harbour'))), state: 'oops' };
    await tab.put(`voyage:${saved.id}`, saved);
    expect(await tab.loadVoyages()).toEqual([saved]);
    await tab.setVoyageAside(saved);
    expect([await tab.loadVoyages(), Object.values(await tab.damagedEntries())]).toEqual([[], [saved]]);
  });

  test('one from a newer release is left untouched, by a stale tab and by an import', async () => {
    const saved = await tab.saveNewVoyage(ana, boundFor('harbour'));
    const [backup, key] = [await backupOf(tab), `voyage:${saved.id}`];
    await tab.put(key, { format: 99 });
    expect(await tab.loadVoyages()).toEqual([]);
    expect(tab.alerts).toMatchObject([{ kind: 'newer', what: 'A saved voyage' }]);
    await take(tab, saved, SAIL);
    await (await openTab()).importBackup(backup);
    expect((await (await openTab()).allEntries())[key]).toEqual({ format: 99 });
  });
});

describe('no match outlives its voyage', () => {
  test('when an older backup is imported', async () => {
    const saved = await tab.saveNewVoyage(ana, at('blockade'));
    const backup = await backupOf(tab);
    await take(tab, saved, ABANDON);
    await tab.importBackup(backup);
    expect(await unfinishedOn(tab)).toEqual([]);
  });

  test('when a newer backup is imported', async () => {
    const saved = await tab.saveNewVoyage(ana, at('blockade'));
    const older = await backupOf(tab);
    await take(tab, saved, ABANDON);
    const newer = await backupOf(tab);
    const phone = await anotherDevice();
    for (const backup of [older, newer]) await phone.importBackup(backup);
    expect(await unfinishedOn(phone)).toEqual([]);
  });

  test('when another tab gives the voyage up', async () => {
    const saved = await tab.saveNewVoyage(ana, at('isle'));
    const live = await tab.loadMatch(saved.live);
    await take(await anotherTab(), saved, ABANDON);
    expect([await tab.checkForOvertaking(live), await tab.saveMatch(live, live)]).toEqual([
      { kind: 'dropped' },
      { kind: 'dropped' },
    ]);
    expect(await unfinishedOn(tab)).toEqual([]);
  });

  test('when the voyage is set aside', async () => {
    await tab.setVoyageAside(await tab.saveNewVoyage(ana, at('blockade')));
    expect(await unfinishedOn(tab)).toEqual([]);
  });
});

test('a tab that is still open does not bring back a removed captain', async () => {
  const saved = await tab.saveNewVoyage(ana, boundFor('blockade'));
  await (await openTab()).removePlayer(ana.id);
  await take(tab, saved, SAIL);
  expect(JSON.stringify(await tab.exportBackup())).not.toContain(ana.id);
});

test('a live match of a newer release’s rules is not thrown away', async () => {
  const saved = await tab.saveNewVoyage(ana, at('blockade'));
  const live = await tab.loadMatch(saved.live);
  await tab.put(`unfinished:${live.id}`, { ...live, record: { ...live.record, rulesVersion: 999 } });
  await catchUp(tab, saved);
  expect(Object.keys(await tab.allEntries()).join()).toContain(live.id);
});
