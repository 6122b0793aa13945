import { describe, expect, test } from 'vitest';
import { createBot, startMatch } from '../../src/index.ts';
import { dateOf, dayOf, weekdayOf } from '../../src/puzzles/date.ts';
import { makeDuelPuzzle } from '../../src/puzzles/duel/duel-puzzle.ts';
import { after, anyChoice, biggestNumbers, byBot, isWon, numberOn } from './duel-lines.ts';

const IS_LONG = import.meta.env.MODE === 'long';
const YEAR = Array.from({ length: 366 }, (_, day) => dateOf(dayOf('2027-03-01') + day));
/** Every 18th day meets each weekday three times. */
const DATES = IS_LONG ? YEAR : YEAR.filter((_, day) => day % 18 === 0);
const TURNS_BY_WEEKDAY = [2, 2, 3, 3, 3, 4, 4];
const FRIDAY = 4;

const hard = byBot(createBot('duel', 'hard', 1));

function expectPuzzle(setup, level) {
  const view = after(setup, []).view(0);
  expect(view).toMatchObject({ phase: 'battle', noDice: true, turnsLeft: TURNS_BY_WEEKDAY[level] });
  const keys = view.choices.filter((command) => isWon(setup, [command]));
  expect(keys).toHaveLength(1);
  const [key] = keys;
  const abilities = view.choices.filter(({ kind }) => kind === 'ability');
  expect(numberOn(view, key)).toBeLessThan(Math.max(...abilities.map((command) => numberOn(view, command))));
  expect(isWon({ ...setup, turnLimit: setup.turnLimit - 1 }, [])).toBe(false);

  const sameAgain = ({ choices }) =>
    choices.filter(({ kind, ability }) => kind === 'replace' || (kind === key.kind && ability === key.ability));
  expect(isWon(setup, [key], [sameAgain, anyChoice])).toBe(false);
  if (level >= FRIDAY) expect(isWon(setup, [key], [biggestNumbers, anyChoice])).toBe(false);
  return key;
}

describe.each(DATES)('the Duel of %s', (daily) => {
  test('has one winning first move, which Hard finds, and Hard’s defence refutes every other', () => {
    const match = startMatch('duel', { daily });
    const { setup } = match.record();
    const key = expectPuzzle(setup, weekdayOf(daily));

    expect(isWon(setup, [], [hard, anyChoice])).toBe(true);
    for (const command of match.view(0).choices)
      expect(isWon(setup, [command], [anyChoice, hard])).toBe(JSON.stringify(command) === JSON.stringify(key));
    expect(isWon(setup, [], [(view) => (view.turnsLeft > 1 ? view.choices : []), hard])).toBe(false);
  });
});

test.each([0, 1, 2, 3, 4, 5, 6])('the least and the greatest seed make a puzzle of level %i', (level) => {
  for (const seed of [0, 0xffff_ffff]) expectPuzzle(makeDuelPuzzle({ seed, level }), level);
});

test.runIf(IS_LONG)('over a year, no one button opens most days, and chance wins less as the week goes on', () => {
  const chanceOfWinning = (setup, line) => {
    const match = after(setup, line);
    const seat = match.waitingFor();
    if (seat === null) return Number(match.outcome().winner === 0);
    const commands = [anyChoice, hard][seat](match.view(seat));
    return commands.reduce((sum, command) => sum + chanceOfWinning(setup, [...line, command]), 0) / commands.length;
  };
  const chances = TURNS_BY_WEEKDAY.map(() => 0);
  const openings = {};
  for (const daily of YEAR.slice(0, 52 * 7)) {
    const match = startMatch('duel', { daily });
    chances[weekdayOf(daily)] += chanceOfWinning(match.record().setup, []) / 52;
    const [{ ability = 'switch' }] = hard(match.view(0));
    openings[ability] = (openings[ability] ?? 0) + 1;
  }
  console.log(chances, openings);
  expect(Math.max(...Object.values(openings))).toBeLessThan(YEAR.length / 2);
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
}, 600_000);
