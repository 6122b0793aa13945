import { afterEach, expect, test, vi } from 'vitest';
import { dateOf, dayOf } from '../../src/puzzles/date.ts';
import { PUZZLE_KINDS } from '../../src/puzzles/puzzle.ts';
import { anasDevice } from './playing.ts';

const [MONDAY, SATURDAY, SUNDAY] = ['2027-03-01', '2027-03-06', '2027-03-07'];
const SOLVE = { kind: 'end-try', isSolved: true };

afterEach(() => vi.useRealTimers());

/** Takes an action on a date's puzzle, at noon of `today`, and returns the feats that its result tells of. */
async function act(tab, { date, kind = 'duel', today = date }, action) {
  vi.useFakeTimers({ now: new Date(`${today}T12:00`), toFake: ['Date'] });
  const { savePuzzleAction } = await import('../../src/storage/save-puzzle.ts');
  await savePuzzleAction({ owner: tab.ana.id, date, kind }, action);
  return tab.announced(tab.ana.id, { date });
}

test('puzzle-solved is not earned by a wrong try, or after the solution was shown', async () => {
  const tab = await anasDevice();
  for (const action of [{ kind: 'end-try', isSolved: false }, { kind: 'show-solution' }, SOLVE])
    expect(await act(tab, { date: MONDAY }, action)).toEqual([]);
  expect(await act(tab, { date: MONDAY, kind: 'pit' }, SOLVE)).toEqual(['puzzle-solved']);
});

test('puzzle-sunday comes with the third of a Sunday’s puzzles', async () => {
  const tab = await anasDevice();
  const news = [];
  for (const date of [SATURDAY, SUNDAY])
    for (const kind of PUZZLE_KINDS) news.push(await act(tab, { date, kind }, SOLVE));
  expect(news).toEqual([['puzzle-solved'], [], [], [], [], ['puzzle-sunday']]);
});

test.each([
  ['is earned on the seventh day', SUNDAY, ['streak']],
  ['is not earned where the seventh is solved a day late', '2027-03-08', []],
])('streak %s', async (_, today, feats) => {
  const tab = await anasDevice();
  for (let day = dayOf(MONDAY); day < dayOf(SUNDAY); day++) await act(tab, { date: dateOf(day) }, SOLVE);
  expect(await act(tab, { date: SUNDAY, today }, SOLVE)).toEqual(feats);
});
