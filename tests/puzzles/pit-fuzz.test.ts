import { expect, test } from 'vitest';
import { battle } from '../../src/index.ts';
import { makePitPuzzle } from '../../src/puzzles/arena/pit-puzzle.ts';
import { tryPit } from '../../src/puzzles/arena/pit-try.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';
import { DATES } from './year.ts';

function everyTeam(bench, size) {
  if (size === 0) return [[]];
  return everyTeam(bench, size - 1).flatMap((team) =>
    bench.filter((fighter) => !team.includes(fighter)).map((fighter) => [...team, fighter]),
  );
}

test.each(DATES)('the Pit of %s can be won, by at most one try in twenty, and not by strength', (date) => {
  const { level, seed } = specOfDate(date);
  const puzzle = makePitPuzzle({ level, seed });
  const { fighters, lineUp, chart } = JSON.parse(JSON.stringify(puzzle));
  const logOf = (monsters) =>
    battle({ name: 'Us', monsters }, { name: 'They', monsters: lineUp }, { rules: 'types', chart });
  const wins = (team) => logOf(team).at(-1) === 'Battle ends: Us wins!';
  const teams = everyTeam(fighters, lineUp.length);
  const winners = teams.filter(wins);
  expect(winners.length).toBeGreaterThan(0);
  expect(winners.length * 20).toBeLessThanOrEqual(teams.length);

  const placesOf = (team) => team.map((fighter) => fighters.indexOf(fighter));
  expect(teams.filter((team) => tryPit(puzzle, placesOf(team)).isSolved)).toEqual(winners);

  for (const strength of [({ attack }) => attack, ({ health }) => health, ({ attack, health }) => attack * health]) {
    const strongest = fighters.toSorted((one, other) => strength(other) - strength(one));
    expect(wins(strongest.slice(0, lineUp.length))).toBe(false);
  }

  // From Wednesday it also loses to send in, each time, whoever takes the most health off the line-up.
  const healthLeft = (team) => {
    const log = logOf(team);
    const healthOf = ({ name, health }) => {
      const blow = log.findLast((line) => line.includes(` attacks ${name} for `));
      return blow ? Number(/has (\d+) HP/.exec(blow)?.[1] ?? 0) : health;
    };
    return lineUp.reduce((sum, foe) => sum + healthOf(foe), 0);
  };
  const isGreedy = (team) =>
    team.every((chosen, turn) => {
      const before = team.slice(0, turn);
      const choices = fighters.filter((fighter) => !before.includes(fighter));
      return healthLeft([...before, chosen]) === Math.min(...choices.map((each) => healthLeft([...before, each])));
    });
  expect(winners.some(isGreedy)).toBe(level < 2);
});
