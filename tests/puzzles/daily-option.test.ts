import { expect, test } from 'vitest';
import { createBot, resumeMatch, startMatch } from '../../src/index.ts';
import { makeDuelPuzzle } from '../../src/puzzles/duel/duel-puzzle.ts';
import { RULES_VERSION } from '../../src/puzzles/duel/figures.ts';
import { makeHuntPuzzle } from '../../src/puzzles/fleet/hunt-puzzle.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';

const daily = '2027-03-04';

test.each([
  ['duel', makeDuelPuzzle],
  ['fleet', makeHuntPuzzle],
])('%s gives the date’s puzzle whatever the seed, and Hard’s solution resumes', (game, make) => {
  const match = startMatch(game, { daily }, 1);
  expect(match.record().setup).toEqual(make(specOfDate(daily)));
  expect(startMatch(game, { daily }, 2).record()).toEqual(match.record());
  expect(startMatch(game, { daily: '2027-03-11' }, 1).record().setup).not.toEqual(match.record().setup);

  const hard = createBot(game, 'hard', 1);
  expect(match.waitingFor()).toBe(0);
  for (let seat = 0; seat !== null; seat = match.waitingFor())
    expect(match.play(seat, hard(match.view(seat))).ok).toBe(true);
  expect(match.outcome().winner).toBe(0);
  expect(resumeMatch(JSON.parse(JSON.stringify(match.record()))).record()).toEqual(match.record());
});

test.each([
  ['duel', { daily: '2027-02-30' }, /daily is .2027-02-30., and there is no such day/],
  ['fleet', { daily: '2027-13-01' }, /daily is .2027-13-01., and there is no such day/],
  ['duel', { daily: '1 March' }, /daily must be a date/],
  ['duel', { daily: true }, /daily must be a date/],
  ['duel', { daily, first: 1 }, /daily .* cannot go with .first/],
  ['fleet', { daily, size: 8 }, /daily .* cannot go with .size/],
  ['raid', { daily }, /daily is for duel and fleet, not .raid/],
  ['arena', { daily }, /daily is for duel and fleet, not .arena/],
])('%s refuses %j by name', (game, options, message) => {
  expect(() => startMatch(game, options)).toThrow(message);
});

test('a bad seed is refused, although it decides nothing', () => {
  expect(() => startMatch('duel', { daily }, -1)).toThrow(/seed/);
});

test('a daily that is undefined is left out, like any other option', () => {
  expect(startMatch('fleet', { daily: undefined, size: 8 }, 1).record()).toEqual(
    startMatch('fleet', { size: 8 }, 1).record(),
  );
});

// A new version of Duel's rules must leave the puzzles on theirs, or past days would change.
test('the daily Duel is played under the rules that it was proved under', () => {
  expect(startMatch('duel', { daily }).record().rulesVersion).toBe(RULES_VERSION);
});
