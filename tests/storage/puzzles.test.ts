import { afterEach, describe, expect, test, vi } from 'vitest';
import { asFile, deviceWith, newDevice, openTab } from './device.ts';
import { PUZZLE_ENTRIES_3 } from './fixtures.ts';

const MOVE = { tick: 0, seat: 0, command: { kind: 'ability', ability: 1 } };

/** Sets the device's clock to a local time, such as `03-01 12:00` of 2027, in a time zone. */
function setClock(time, zone = 'Europe/London') {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(`${time.length > 11 ? '' : '2027-'}${time.replace(' ', 'T')}`));
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const puzzleOf = (date, kind = 'duel', owner = null) => ({
  owner,
  kind,
  date: date.length > 5 ? date : `2027-${date}`,
});
const open = (tab, puzzle) => tab.savePuzzleAction(puzzle, { kind: 'open' });
const endTry = (tab, puzzle, isSolved) => tab.savePuzzleAction(puzzle, { kind: 'end-try', isSolved });

/** What the home screen of the tab that was opened last would say. */
const summaryOf = async (owner = null) =>
  (await import('../../src/storage/puzzle-summary.ts')).loadPuzzleSummary(owner);
const streakOf = async (owner) => (await summaryOf(owner)).streak;

async function solve(tab, puzzle) {
  await open(tab, puzzle);
  return endTry(tab, puzzle, true);
}

/** Solves the Duel at noon on each date. */
async function keep(tab, dates, { zone, owner } = {}) {
  for (const date of dates) {
    setClock(`${date} 12:00`, zone);
    await solve(tab, puzzleOf(date, 'duel', owner));
  }
  return tab;
}

const threeDays = async (options) => keep(await newDevice(), ['03-01', '03-02', '03-03'], options);

describe('a streak', () => {
  test.each(['Pacific/Kiritimati', 'Asia/Kathmandu', 'America/Los_Angeles'])(
    'lasts until the midnight after the next day in %s',
    async (zone) => {
      await threeDays({ zone });
      const summaries = [];
      for (const time of ['03-03 23:59', '03-04 00:00', '03-04 23:59', '03-05 00:00']) {
        setClock(time, zone);
        summaries.push(Object.values(await summaryOf()));
      }
      expect(summaries).toEqual([
        [3, 1],
        [3, 0],
        [3, 0],
        [0, 0],
      ]);
    },
  );

  test('counts a day once, and only for a puzzle that was solved', async () => {
    const tab = await threeDays();
    await solve(tab, puzzleOf('03-03', 'pit'));
    expect(await summaryOf()).toEqual({ streak: 3, solvedToday: 2 });
    setClock('03-04 12:00');
    await endTry(tab, puzzleOf('03-04'), false);
    await tab.savePuzzleAction(puzzleOf('03-04'), { kind: 'show-solution' });
    expect(await endTry(tab, puzzleOf('03-04'), true)).toEqual({ tries: 1, result: 'shown' });
    expect(await summaryOf()).toEqual({ streak: 3, solvedToday: 0 });
  });

  test('is not mended by a past day, which is marked as solved', async () => {
    const tab = await keep(await threeDays(), ['03-05']);
    expect(await solve(tab, puzzleOf('03-04'))).toEqual({ tries: 1, result: 'solved-later' });
    expect(await streakOf()).toBe(1);
  });

  test.each([
    ['03-05 00:10', 'solved-on-its-day', 4],
    ['03-06 00:10', 'solved-later', 0],
  ])('with a puzzle begun before midnight and ended at %s, is %s', async (time, result, streak) => {
    const tab = await threeDays();
    setClock('03-04 23:58');
    await open(tab, puzzleOf('03-04'));
    setClock(time);
    expect([(await solve(tab, puzzleOf('03-04'))).result, await streakOf()]).toEqual([result, streak]);
  });

  test('joins across a date that a flight east has skipped, and across no later one', async () => {
    const tab = await threeDays({ zone: 'America/Los_Angeles' });
    const zone = 'Australia/Sydney';
    setClock('03-05 07:00', zone);
    expect(await streakOf()).toBe(3);
    await keep(tab, ['03-05', '03-06'], { zone });
    expect(await streakOf()).toBe(5);
    await keep(tab, ['03-08'], { zone });
    expect(await streakOf()).toBe(1);
  });

  test.each([
    ['two dates on a flight', ['03-06'], 'Australia/Sydney'],
    ['a date on a trip of one time zone', ['03-05'], 'Europe/Paris'],
    ['a date on a flight west', ['03-05'], 'America/Los_Angeles'],
  ])('ends after missing %s', async (_, dates, zone) => {
    await keep(await threeDays(), dates, { zone });
    expect(await streakOf()).toBe(1);
  });

  test('stays when a flight west repeats a date', async () => {
    const tab = await threeDays({ zone: 'Australia/Sydney' });
    const zone = 'America/Los_Angeles';
    setClock('03-02 20:00', zone);
    await solve(tab, puzzleOf('03-02', 'hunt'));
    expect(await streakOf()).toBe(3);
    await keep(tab, ['03-03', '03-04'], { zone });
    expect(await streakOf()).toBe(4);
  });

  test('is still shown by a clock that is set back', async () => {
    const tab = await threeDays();
    await keep(tab, ['2001-01-01']);
    expect(await streakOf()).toBe(3);
  });

  test.each(['2001-01', '2031-07'])('outlasts a clock that is set to %s and put right that day', async (month) => {
    const tab = await keep(await threeDays(), [`${month}-01`]);
    setClock('03-03 13:00');
    expect(await streakOf()).toBe(3);
    await keep(tab, ['03-04']);
    expect(await streakOf()).toBe(4);
  });

  test.each(['2001-01', '2031-07'])('outlasts as many days as were played under %s', async (month) => {
    const onWrongClock = async () => keep(await threeDays(), [`${month}-01`, `${month}-02`]);
    await keep(await onWrongClock(), ['03-06', '03-07']);
    expect(await streakOf()).toBe(5);
    await keep(await onWrongClock(), ['03-07']);
    expect(await streakOf()).toBeLessThan(3);
  });
});

describe('a try', () => {
  test('keeps its moves until it ends', async () => {
    const tab = await threeDays();
    const hunt = puzzleOf('03-03', 'hunt');
    await tab.savePuzzleAction(hunt, { kind: 'move', commands: [MOVE] });
    expect((await open(await openTab(), hunt)).commands).toEqual([MOVE]);
    expect(await endTry(tab, hunt, false)).toEqual({ tries: 1, begunOnItsDay: true });
  });

  test('cannot be written over by a tab that is behind', async () => {
    const tab = await threeDays();
    const hunt = puzzleOf('03-03', 'hunt');
    const seen = await open(tab, hunt);
    const failed = await endTry(await openTab(), hunt, false);
    expect(await tab.savePuzzleAction(hunt, { kind: 'end-try', isSolved: true }, seen)).toBeUndefined();
    expect(await open(tab, hunt)).toEqual(failed);
  });
});

describe('a player’s puzzles', () => {
  test('come from Guest with the name, outlast a renaming, and go with the player', async () => {
    const tab = await threeDays();
    const { id } = (await tab.addPlayer('Ana')).value;
    await tab.renamePlayer(id, 'Anna');
    expect([await streakOf(id), await streakOf()]).toEqual([3, 0]);
    await tab.removePlayer(id);
    expect(Object.keys(await tab.allEntries())).toEqual(['players']);
  });

  test('stay with Guest when somebody else is added', async () => {
    const tab = await newDevice();
    await tab.addPlayer('Ana');
    await tab.choosePlayer(null);
    await keep(tab, ['03-01']);
    const other = (await tab.addPlayer('Bo', false)).value.id;
    const own = (await tab.addPlayer('Cy')).value.id;
    expect([await streakOf(other), await streakOf(own)]).toEqual([0, 1]);
  });

  test('merge with a backup’s into one streak, with the better result at each puzzle', async () => {
    const play = async (dates, results) => {
      const tab = await newDevice();
      const owner = (await tab.addPlayer('Ana')).value.id;
      await keep(tab, dates, { owner });
      setClock('03-04 12:00');
      for (const [kind, tries] of Object.entries(results))
        for (const isSolved of tries) await endTry(tab, puzzleOf('03-04', kind, owner), isSolved);
      return { tab, owner };
    };
    const phone = await play(['03-01', '03-03'], { duel: [true], hunt: [false, false], pit: [false] });
    const backup = await phone.tab.exportBackup();
    const { tab, owner } = await play(['03-02'], { duel: [false, true], hunt: [false], pit: [false, false, true] });
    await solve(tab, puzzleOf('03-03', 'duel', owner));
    expect(await streakOf(owner)).toBe(1);
    expect((await tab.importBackup(backup)).puzzles).toBe(1);
    expect(await streakOf(owner)).toBe(4);
    expect((await tab.loadPuzzles(owner)).days['2027-03-04']).toEqual({
      duel: { tries: 1, result: 'solved-on-its-day' },
      hunt: { tries: 2 },
      pit: { tries: 3, result: 'solved-on-its-day' },
    });
  });

  test.each(['backup', 'crash export'])('of format 3 are restored whole from a %s', async (source) => {
    const first = await deviceWith(PUZZLE_ENTRIES_3);
    const file = asFile(await (source === 'backup' ? first.exportBackup() : first.exportEntries()));
    const tab = await newDevice();
    await tab.importBackup((await tab.readBackupFile(file)).value);
    expect([await tab.allEntries(), first.alerts]).toEqual([PUZZLE_ENTRIES_3, []]);
    setClock('2026-12-06 12:00', 'Australia/Sydney');
    expect(await streakOf('ana')).toBe(3);
  });

  test('are refused in a backup that has an impossible date', async () => {
    const tab = await newDevice();
    const puzzles = [{ ...PUZZLE_ENTRIES_3['puzzles:'], days: { '2027-02-30': {} } }];
    const { reason } = await tab.readBackupFile(asFile({ format: 3, players: [], matches: [], puzzles }));
    expect(reason).toContain('2027-02-30 must be a date');
  });
});
