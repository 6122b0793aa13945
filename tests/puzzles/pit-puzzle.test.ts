import { expect, test } from 'vitest';
import { checksum } from '../../src/ecs/checksum.ts';
import { makePitPuzzle } from '../../src/puzzles/arena/pit-puzzle.ts';
import { tryPit } from '../../src/puzzles/arena/pit-try.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';

const fighter = (name, type, health, attack) => ({ name, sprite: 'imp', type, health, attack });
const PUZZLE = {
  fighters: [fighter('Ember', 'Fire', 4, 4), fighter('Fern', 'Grass', 4, 4), fighter('Mote', 'Fire', 1, 2)],
  lineUp: [fighter('Wave', 'Water', 8, 3), fighter('Moss', 'Grass', 8, 4)],
  chart: { Fire: { Water: 0.5, Grass: 2 }, Water: { Fire: 2, Grass: 0.5 }, Grass: { Water: 2 } },
};

test.each([
  [[1, 0], true, 'Solved: the whole line-up fell.'],
  [[0, 1], false, 'Your 1st, Ember, dealt only 2 before falling to Wave. That left Moss standing, with 8 health.'],
  [
    [2, 0],
    false,
    'Your 1st, Mote, dealt only 1 before falling to Wave. That left 2 of theirs standing, with 13 health.',
  ],
])('a try is judged, and a loss says where it went wrong (%#)', (order, isSolved, verdict) => {
  expect(tryPit(PUZZLE, order)).toMatchObject({ isSolved, verdict });
});

test('past days never change', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => checksum(makePitPuzzle(specOfDate(`2027-03-0${day}`))));
  expect(week).toEqual([2882228473, 1363333448, 1059528279, 944199727, 1138822925, 4292386250, 385034472]);
});
