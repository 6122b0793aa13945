import { expect, test } from 'vitest';
import { createBot, startMatch } from '../../src/index.ts';
import { makeHuntPuzzle } from '../../src/puzzles/fleet/hunt-puzzle.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';
import { deducedCells, everyLayout } from './hunt-solvers.ts';
import { DATES } from './year.ts';

test.each(DATES)('the Hunt of %s has one layout, which deduction finds and Hard sinks', (date) => {
  const spec = specOfDate(date);
  const match = startMatch('fleet', makeHuntPuzzle(spec), spec.seed);
  const opening = match.view(0);
  const bot = createBot('fleet', 'hard', spec.seed);
  while (!match.outcome()) match.play(0, bot(match.view(0)));
  expect(match.outcome().winner).toBe(0);

  const sunk = match.view(0).shots.map(({ at }) => at);
  const layout = sunk.sort().join(' ');
  expect(everyLayout(opening)).toEqual([layout]);
  expect(deducedCells(opening, { supposes: true })).toBe(layout);
});
