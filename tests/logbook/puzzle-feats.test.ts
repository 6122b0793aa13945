import { afterEach, expect, test, vi } from 'vitest';
import { playOut } from '../../bench/balance/voyages.ts';
import { winningOrders } from '../../src/ecs/arena/pit.ts';
import { createBot, startMatch } from '../../src/index.ts';
import { makePitPuzzle } from '../../src/puzzles/arena/pit-puzzle.ts';
import { tryPit } from '../../src/puzzles/arena/pit-try.ts';
import { dateOf, dayOf } from '../../src/puzzles/date.ts';
import { PUZZLE_KINDS, specOfDate } from '../../src/puzzles/puzzle.ts';
import { anasDevice } from './playing.ts';

const [MONDAY, SUNDAY] = ['2027-03-01', '2027-03-07'];

afterEach(() => vi.useRealTimers());

/** Plays a date's puzzle: Hard plays both seats of a match, and a Pit is fought in its first winning order. */
function solves(kind, date) {
  if (kind === 'pit') {
    const pit = makePitPuzzle(specOfDate(date));
    return tryPit(pit, winningOrders(pit, pit.chart)[0]).isSolved;
  }
  const game = kind === 'hunt' ? 'fleet' : 'duel';
  const match = startMatch(game, { daily: date });
  playOut(match, [createBot(game, 'hard', 0), createBot(game, 'hard', 0)]);
  return match.outcome().winner === 0;
}

/** Stores an action on a date's puzzle, at noon of `today`, and returns the feats that its result tells of. */
async function act(tab, { date, kind = 'hunt', today = date }, action?) {
  vi.useFakeTimers({ now: new Date(`${today}T12:00`), toFake: ['Date'] });
  const { savePuzzleAction } = await import('../../src/storage/save-puzzle.ts');
  await savePuzzleAction(
    { owner: tab.ana.id, date, kind },
    action ?? { kind: 'end-try', isSolved: solves(kind, date) },
  );
  return tab.announced(tab.ana.id, { date });
}

test('puzzle-solved is not earned by a wrong try, or after the solution was shown', async () => {
  const tab = await anasDevice();
  const pit = makePitPuzzle(specOfDate(MONDAY));
  const { isSolved } = tryPit(pit, [...pit.lineUp.keys()]);
  for (const action of [{ kind: 'end-try', isSolved }, { kind: 'show-solution' }, undefined])
    expect(await act(tab, { date: MONDAY, kind: 'pit' }, action)).toEqual([]);
  expect(await act(tab, { date: MONDAY })).toEqual(['puzzle-solved']);
});

test('puzzle-sunday comes with the third of a Sunday’s puzzles', async () => {
  const tab = await anasDevice();
  const news = [];
  for (const date of [MONDAY, SUNDAY]) for (const kind of PUZZLE_KINDS) news.push(await act(tab, { date, kind }));
  expect(news).toEqual([['puzzle-solved'], [], [], [], [], ['puzzle-sunday']]);
});

test.each([
  ['is earned on the seventh day', SUNDAY, ['streak']],
  ['is not earned where the seventh is solved a day late', '2027-03-08', []],
])('streak %s', async (_, today, feats) => {
  const tab = await anasDevice();
  for (let day = dayOf(MONDAY); day < dayOf(SUNDAY); day++) await act(tab, { date: dateOf(day) });
  expect(await act(tab, { date: SUNDAY, today })).toEqual(feats);
});
