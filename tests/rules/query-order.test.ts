import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { isOver } from '../../src/ecs/systems/turn-order.ts';
import { GAMES } from '../contract/games.ts';

const queries = vi.hoisted(() => ({ reorder: (entities) => entities }));

vi.mock('bitecs', async (importOriginal) => {
  const bitecs = await importOriginal();
  return { ...bitecs, query: (...terms) => queries.reorder([...bitecs.query(...terms)]) };
});

const MOST_STEPS = 600;

/** Every command of a bot's match, with its events and the view after it. */
function transcript({ game, createBot }, setup, seed, reorder) {
  queries.reorder = reorder;
  const world = game.create(setup, seed, game.rulesVersion);
  const bot = createBot('normal', seed);
  const steps = [];
  while (!isOver(world) && steps.length < MOST_STEPS) {
    const seat = game.waitingFor(world) ?? 0;
    const view = game.view(world, seat);
    const command = bot(view);
    steps.push(JSON.stringify([view, command && game.play(world, seat, command), game.tick?.(world)]));
  }
  return [...steps, game.summary(world)];
}

test.each(GAMES)('$title plays the same in whatever order a query gives its entities', (entry) => {
  for (const [seed, options] of fc.sample(entry.options, { seed: 1, numRuns: 2 }).entries()) {
    const setup = entry.game.setup(options, createRandom(seed));
    const expected = transcript(entry, setup, seed, (entities) => entities);
    const random = createRandom(seed);
    for (const reorder of [(entities) => entities.toReversed(), (entities) => random.shuffle(entities)]) {
      const spy = vi.fn(reorder);
      expect(transcript(entry, setup, seed, spy)).toEqual(expected);
      expect(spy).toHaveBeenCalled();
    }
  }
});
