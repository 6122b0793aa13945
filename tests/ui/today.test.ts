import { expect, test } from 'vitest';
import { readPractice, readPuzzleKind } from '../../src/puzzles/address.ts';
import { datesInMonthOf, monthBeside, readPlayableDate } from '../../src/puzzles/calendar.ts';
import { shareText } from '../../src/ui/today/share-text.ts';

test.each([
  ['2026-12-01', undefined],
  ['2027-03-01', undefined],
  ['2027-03-02', '2027-03-02 has not come yet.'],
  ['2026-11-30', '2026-11-30 is before the first puzzles, of 2026-12-01.'],
  ['2027-02-29', 'The day is "2027-02-29", and there is no such day.'],
])('on 1 March 2027, the reason to refuse %s is: %s', (date, reason) => {
  expect(readPlayableDate(date, '2027-03-01').reason).toBe(reason);
});

test('a clock that is years behind still has a today', () => {
  expect(readPlayableDate('2001-01-01', '2001-01-01').ok).toBe(true);
});

test('the calendar knows each month’s days and neighbours', () => {
  expect(['2027-02-10', '2028-02-29', '2026-12-31'].map((date) => datesInMonthOf(date).length)).toEqual([28, 29, 31]);
  expect([monthBeside('2027-01-31', 1), monthBeside('2027-01-31', -1)]).toEqual(['2027-02-01', '2026-12-01']);
});

test('an address names a puzzle, or is refused by the part at fault', () => {
  const parts = { kind: 'Pit', level: '7', seed: '42' };
  expect(readPractice(parts).value).toEqual({ kind: 'pit', spec: { level: 6, seed: 42 } });
  expect(readPractice({ ...parts, level: '8' }).reason).toMatch(/level must be a whole number from 1 to 7, not 8/);
  expect(readPractice({ ...parts, seed: '1e3' }).reason).toMatch(/seed must be a whole number/);
  expect(readPuzzleKind('raid').reason).toMatch(/not "raid"/);
});

test('a shared result has a mark for each try, and no tick for a solution that was shown', () => {
  const day = { duel: { tries: 9, result: 'solved-later' }, hunt: { tries: 3, result: 'shown' } };
  expect(shareText('2027-03-07', day, 0, 'link').split('\n')).toEqual([
    'Skirmish Isles, 7 March 2027 (Tempest)',
    'Duel ❌×8 ✅',
    'Hunt ❌❌❌',
    'Pit ⬜',
    'link',
  ]);
});
