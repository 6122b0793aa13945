import { expect, test } from 'vitest';
import { arena } from '../../src/ecs/arena/arena.ts';
import { ordersOf, winningOrders } from '../../src/ecs/arena/pit.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { ROSTER } from '../../src/series/voyage/content/content.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { at, LEAVE, mate, pitted, seeds, termRelic } from './tiny-voyage.ts';

const namesOf = (fighters) => fighters.map(({ name }) => name);
const wager = (pit, order = [1, 3, 0]) => after(pit, { kind: 'wager', order });

test('three of four fighters, the crew among them, meet the line-up in the chosen order', () => {
  const pit = at('pit');
  const { fighters, lineUp } = pit.step;
  expect([namesOf(fighters).slice(0, 2), next(pit).choices.length]).toEqual([['Stovepinch', 'Buoyrus'], 4 * 3 * 2 + 1]);
  const [own, other] = battleOf(wager(pit)).setup.teams;
  expect(namesOf(own.monsters)).toEqual(['Buoyrus', fighters[3].name, 'Stovepinch']);
  expect(lineUp).toMatchObject(other.monsters);
});

test('a win pays the stake and the prize, a loss costs the stake, and neither wounds', () => {
  const staked = wager(at('pit'));
  const { crew } = staked;
  expect(after(staked, pitted(0))).toMatchObject({ crew, gold: 130, step: { kind: 'spoils' } });
  expect(after(staked, pitted(1))).toMatchObject({ crew, gold: 70, step: { kind: 'sail' } });
});

test('the terms change what a win pays, and not what a loss costs', () => {
  const staked = wager(at('pit', { relics: [termRelic('pitPercent', 200)] }));
  expect([0, 1].map((winner) => after(staked, pitted(winner)).gold)).toEqual([160, 70]);
});

test('a loss tells of an order that would have won', () => {
  const { step, rules } = at('pit');
  const names = winningOrders(step, rules.typeChart)[0].map((place) => step.fighters[place].name);
  expect(after(wager(at('pit')), pitted(1)).news).toContainEqual({ kind: 'winning-order', names });
});

test.each([0, 7])('the stake is cut down to a purse of %i', (gold) =>
  expect(at('pit', { gold }).step.stake).toBe(gold),
);

test('it can be passed by', () => expect(after(at('pit'), LEAVE)).toMatchObject({ gold: 100, step: { kind: 'sail' } }));

test('any crew has an order that wins, and one that loses', () => {
  for (const seed of seeds(24)) {
    const crew = createRandom(seed)
      .shuffle(ROSTER.monsters)
      .slice(0, 1 + (seed % 3))
      .map((species) => mate(species.id, seed, { species }));
    const { step, rules } = at('pit', { seed, crew });
    const wins = winningOrders(step, rules.typeChart).length;
    expect(wins > 0 && wins < ordersOf(step).length, `seed ${seed}`).toBe(true);
  }
});

test('it is won, when it is fought, by just the orders that were said to win', () => {
  for (const seed of seeds(4)) {
    const pit = at('pit', { seed });
    const winners = ordersOf(pit.step).filter((order) => {
      const match = new Match(arena, battleOf(wager(pit, order)).setup, 0);
      while (!match.outcome()) match.tick();
      return match.outcome().winner === 0;
    });
    expect(winners).toEqual(winningOrders(pit.step, pit.rules.typeChart));
  }
});
