// Whole voyages from today's content, with choices made by chance.
import { expect, test } from 'vitest';
import { createCaptain } from '../../src/bots/voyage/captain.ts';
import { createRandom } from '../../src/ecs/random.ts';
import * as CONTENT from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { isWon } from '../../src/series/voyage/score.ts';
import { viewVoyage } from '../../src/series/voyage/view.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { easyAction } from './playing.ts';
import { fresh, luckyAction, reloaded, STEP_KINDS, seeds } from './tiny-voyage.ts';

const MOST_STEPS = 300;

function deepFrozen(value) {
  if (Object(value) === value && !Object.isFrozen(value))
    for (const each of Object.values(Object.freeze(value))) deepFrozen(each);
  return value;
}

/** Every state of a voyage. `between` stands for what happens to it between steps. */
function statesOf(seed, actionFor, between = (same) => same) {
  const { VESSELS } = CONTENT;
  const random = createRandom(seed);
  const states = [fresh(seed, { tier: 1 + (seed % FIGURES.tiers.length), vessel: VESSELS[seed % VESSELS.length].id })];
  while (states.at(-1).step.kind !== 'over') {
    expect(states.length, `seed ${seed}`).toBeLessThan(MOST_STEPS);
    const present = between(states.at(-1));
    states.push(after(present, actionFor(present, random)));
  }
  return states;
}

test('no voyage whose battles are won is stuck, and between them they take every kind of step', () => {
  const runs = seeds(25).map((seed) => statesOf(seed, luckyAction));
  expect(runs.filter((states) => !isWon(states.at(-1)))).toEqual([]);
  expect([...new Set(runs.flat().map(({ step }) => step.kind))].sort()).toEqual(STEP_KINDS);
});

test.each(seeds(2))('a reload at every step changes nothing on the way to a win (seed %i)', (seed) => {
  const states = statesOf(seed, luckyAction);
  const afterReloads = statesOf(seed, luckyAction, reloaded);
  expect([afterReloads, afterReloads.map(next)]).toEqual([states, states.map(next)]);
});

test.each(seeds(3))('a voyage of real battles ends, and a reload at every step changes nothing (seed %i)', (seed) => {
  expect(statesOf(seed, easyAction, reloaded)).toEqual(statesOf(seed, easyAction));
});

test.each(['easy', 'normal', 'hard'])('%s always makes a choice that is on offer, and the same one again', (level) => {
  for (const seed of seeds(2))
    statesOf(seed, (voyage, random) => {
      const view = viewVoyage(voyage);
      const choice = createCaptain(level, seed)(view);
      expect(createCaptain(level, seed)(JSON.parse(JSON.stringify(view)))).toEqual(choice);
      expect(choice === null).toBe(view.choices.length === 0);
      return choice ?? luckyAction(voyage, random);
    });
});

// A write to a frozen object throws.
test('a step changes neither the voyage that it is given nor today’s content', () => {
  deepFrozen([FIGURES, ...Object.values(CONTENT)]);
  for (const seed of seeds(6)) statesOf(seed, luckyAction, deepFrozen);
  statesOf(1, easyAction, deepFrozen);
  statesOf(2, (voyage, random) => viewVoyage(voyage) && luckyAction(voyage, random), deepFrozen);
});
