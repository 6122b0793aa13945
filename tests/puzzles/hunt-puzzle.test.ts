import { describe, expect, test } from 'vitest';
import { checksum } from '../../src/ecs/checksum.ts';
import { createBot, resumeMatch, startMatch } from '../../src/index.ts';
import { explainMiss } from '../../src/puzzles/fleet/hunt-miss.ts';
import { makeHuntPuzzle } from '../../src/puzzles/fleet/hunt-puzzle.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';
import { deducedCells, everyLayout } from './hunt-solvers.ts';

const row = (index) => ({ line: 'row', index });
const column = (index) => ({ line: 'column', index });
/** A Gunboat on A1 to A3, and a Tug on C2 and D2. */
const LAYOUT = [{ at: 'A1' }, { at: 'C2', facing: 'down' }];
const optionsWith = (puzzle = {}, hunt = {}) => ({
  size: 5,
  secondShips: [3, 2],
  touching: false,
  hunt: { ...hunt, puzzle: { layout: LAYOUT, lines: [row(0), column(1)], ...puzzle } },
});

function afterShots(cells, options = optionsWith(), seed = 1) {
  const match = startMatch('fleet', options, seed);
  for (const at of cells) expect(match.play(0, { kind: 'fire', at: [at] }).ok).toBe(true);
  return match;
}

describe('a Hunt that is a puzzle', () => {
  test.each([1, 2, 3])('takes its layout and clues from the setup, and no ship fires (seed %i)', (seed) => {
    const match = afterShots(['A1', 'A2', 'A3', 'C2', 'D2'], optionsWith(), seed);
    expect(match.view(0).hunt.clues).toEqual([
      { ...row(0), count: 3 },
      { ...column(1), count: 3 },
    ]);
    expect(match.outcome()).toMatchObject({ winner: 0, hunt: { wounds: [0, 0, 0] } });
  });

  test('is lost at the first miss, and then shows only its wrecks', () => {
    const match = resumeMatch(afterShots(['C2', 'D2', 'E5']).record());
    expect(match.outcome().winner).toBe(1);
    expect(match.view(0).foes.map((ship) => ship?.cells)).toEqual([undefined, ['C2', 'D2']]);
  });

  test.each([
    [optionsWith({ layout: [LAYOUT[0]] }), 'layout must list exactly 2'],
    [optionsWith({ layout: [{ at: 'A4' }, LAYOUT[1]] }), 'layout must keep every ship on the board'],
    [optionsWith({ layout: [{ at: 'nowhere' }, LAYOUT[1]] }), 'layout must keep every ship on the board'],
    [optionsWith({ layout: [{ at: 'B3' }, LAYOUT[1]] }), 'layout must not let ships touch'],
    [optionsWith({ lines: [row(5)] }), 'lines must all be on the board'],
    [optionsWith({ lines: [row(1), row(1)] }), 'lines must not name a line twice'],
    [optionsWith({}, { clues: 5 }), 'clues must be 2'],
    [optionsWith({}, { guns: [{ countdown: 1, damage: 1 }] }), 'guns must be empty in a puzzle'],
    [optionsWith({}, { perks: [{ name: 'Charm', kind: 'sighting', amount: 1 }] }), 'perks must be empty in a puzzle'],
    [{ ...optionsWith(), powers: [[{ name: 'Bolt', effect: 'seek', shots: 1 }], []] }, 'must be empty in a puzzle'],
  ])('refuses what cannot be played (%#)', (options, reason) => {
    expect(() => startMatch('fleet', options, 1)).toThrow(reason);
  });

  test('still gets a shot from Hard where nothing can be deduced', () => {
    const match = afterShots([], optionsWith({ lines: [] }));
    expect(match.play(0, createBot('fleet', 'hard', 1)(match.view(0))).ok).toBe(true);
  });
});

test.each([
  [[row(4)], ['E1'], 'E1 is water. Row E has no ship cells.'],
  [[column(0)], ['A1', 'E1'], 'E1 is water. Column 1 already had its one ship cell.'],
  [[row(0)], ['A1', 'A2', 'A3', 'A5'], 'A5 is water. Row A already had all 3 of its ship cells.'],
  [[], ['C2', 'D3'], 'D3 is water. It is not in line with the Tug, and no other ship may touch that.'],
  [[column(4)], ['A1', 'A3', 'A4'], 'A4 is water. The Gunboat has no room that way, and no other ship may touch it.'],
  [[row(3), column(3)], ['D2', 'E5'], 'E5 is water. No ship that is left has room to lie there.'],
  [[row(0)], ['E5'], 'E5 is water. No one step shows that: it takes several clues together.'],
  [[row(0)], ['A1'], undefined],
])('a miss is explained (%#)', (lines, shots, words) => {
  expect(explainMiss(afterShots(shots, optionsWith({ lines })).view(0))).toBe(words);
});

test('the solvers that check the maker can tell a puzzle with too few clues', () => {
  const view = afterShots([]).view(0);
  expect(everyLayout(view).length).toBeGreaterThan(1);
  expect(deducedCells(view, { supposes: true }).split(' ').length).toBeLessThan(5);
});

test('a Sunday more often needs a supposition than a Monday', () => {
  const needing = (level) =>
    [1, 2, 3, 4].filter((seed) => {
      const view = startMatch('fleet', makeHuntPuzzle({ seed, level }), 1).view(0);
      return deducedCells(view, { supposes: false }).split(' ').length < view.foeShips.flat().length;
    }).length;
  expect(needing(6)).toBeGreaterThan(needing(0));
});

test('past days never change', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => checksum(makeHuntPuzzle(specOfDate(`2027-03-0${day}`))));
  expect(week).toEqual([3667543541, 3694805362, 478866200, 665637806, 1357156991, 1337416719, 2002970155]);
});
