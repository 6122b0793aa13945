import { expect, test } from 'vitest';
import { Search } from '../../src/bots/duel/search.ts';
import { worldFromView } from '../../src/bots/duel/world-from-view.ts';
import { actionOf } from '../../src/ecs/duel/commands.ts';
import { MAX_TRAITS } from '../../src/ecs/duel/trait.ts';
import { knowing, tinyDuel } from './tiny-duel.ts';

const TRIGGERS = ['enters', 'hits', 'is-hit', 'turn-ends'];
const gamble = { kind: 'damage', power: 1, chance: 50 };

/** The most traits, all with chances, on monsters that change places after every turn. */
const LADEN = {
  health: 9999,
  ...knowing(gamble, gamble, gamble, gamble),
  traits: Array.from({ length: MAX_TRAITS }, (_, index) => ({
    name: 'Knack',
    when: TRIGGERS[index % 4],
    effects: [gamble, gamble, gamble, index % 4 === 3 ? { kind: 'retreat' } : gamble],
  })),
};

test.each([[undefined], [[[0], [0], [0]]]])('a search among the most traits keeps to its budget (%#)', (patterns) => {
  const monsters = Object.fromEntries(['Ash', 'Birch', 'Cedar', 'Xeno', 'Yew', 'Zinnia'].map((name) => [name, LADEN]));
  const view = tinyDuel({ patterns, ...monsters }).view();
  const search = new Search(worldFromView(view));
  expect(search.weigh(view.choices.map(actionOf), 20_000, true)).toHaveLength(view.choices.length);
  expect(search.work).toBeLessThan(40_000);
});
