import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Match } from '../../src/ecs/match.ts';
import { isOnBorder } from '../../src/ecs/raid/grid.ts';
import { setUpRaid } from '../../src/ecs/raid/options.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { createCardOrders } from '../../src/ui/raid/card-orders.ts';
import { cardInHand, isUnattended, pagesOf, troopCards } from '../../src/ui/raid/cards.ts';

const CONQUEST = { conquest: 1, army: { barbarian: 3, archer: 2 } };

function dealt(options) {
  const match = new Match(raid, setUpRaid(options), 0);
  const view = () => match.view(0);
  const said = [];
  const play = (command) => [match.play(0, command)].find(({ ok }) => !ok);
  const orders = createCardOrders({ view, play, sendHero: (to) => play({ kind: 'send', to }) }, (words) =>
    said.push(words),
  );
  return { ...orders, view, said, given: () => match.record().commands.map(({ command }) => command) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('a tap on the map', () => {
  it('sends the hero while no card is chosen, against the building that is drawn there', () => {
    const hand = dealt(CONQUEST);
    hand.useAt([4, 5], [5, 5]);
    expect(hand.given()).toEqual([{ kind: 'send', to: [5, 5] }]);
  });

  it('lands a troop at the nearest gate in Classic', () => {
    const hand = dealt({ level: 1 });
    hand.choose('barbarian');
    for (const [row, column] of hand.view().figures.gates) hand.useAt([row + 3, column - 3]);
    expect(hand.given().map(({ gate }) => gate)).toEqual([1, 2, 3]);
  });

  it('lands a troop on the shore in a Siege, from inland or from far out to sea', () => {
    const hand = dealt(CONQUEST);
    hand.choose('barbarian');
    for (const spot of [
      [7, 7],
      [-30, 5],
      [90, 90],
    ])
      hand.useAt(spot);
    expect(hand.given().map(({ at }) => isOnBorder(hand.view().figures.outline, ...at))).toEqual([true, true, true]);
  });

  it('in a quick run stops with the last of its troop, and after a rest lands the next', () => {
    const hand = dealt(CONQUEST);
    hand.choose('barbarian');
    for (let tap = 0; tap < 8; tap++) {
      hand.useAt([6, 0]);
      vi.advanceTimersByTime(200);
    }
    expect(hand.view().reserves).toMatchObject({ barbarian: 0, archer: 2 });
    expect(hand.said.at(-1)).toBe('All your barbarians have landed.');
    vi.advanceTimersByTime(400);
    hand.useAt([6, 0]);
    expect(hand.view().reserves.archer).toBe(1);
  });
});

it('a held finger lands one troop after another wherever it moves, until it lifts or they run out', () => {
  const hand = dealt({ level: 1 });
  const { gates } = hand.view().figures;
  hand.choose('barbarian');
  const hold = hand.keepLanding(gates[0]);
  hold.move(gates[2]);
  vi.advanceTimersByTime(200);
  hold.end();
  vi.advanceTimersByTime(5000);
  expect(hand.given().map(({ gate }) => gate)).toEqual([1, 3]);
  hand.keepLanding(gates[1]);
  vi.advanceTimersByTime(5000);
  expect(hand.view().reserves).toMatchObject({ barbarian: 0, archer: 3 });
});

describe('a spell', () => {
  it('is cast by its card in Classic', () => {
    const hand = dealt({ level: 1 });
    hand.choose('rage');
    expect(hand.given()).toEqual([{ kind: 'spell', spell: 'rage' }]);
  });

  it('that is aimed survives double taps, and gives way to the card under it', () => {
    const hand = dealt(CONQUEST);
    for (const card of ['archer', 'heal', 'heal']) hand.choose(card);
    hand.useAt([7, 7]);
    hand.useAt([7, 7]);
    expect(hand.given()).toEqual([{ kind: 'spell', spell: 'heal', at: [7, 7] }]);
    expect(hand.chosen()).toBe('archer');
  });
});

it('a fallen hero gives way to the troops, and with none left the raid is unattended', () => {
  const view = dealt(CONQUEST).view();
  const fallen = { ...view, units: [{ ...view.units[0], health: 0 }] };
  const landed = { reserves: { ...view.reserves, barbarian: 0, archer: 0 } };
  expect([view, fallen].map((each) => cardInHand(each))).toEqual(['hero', 'barbarian']);
  expect([fallen, { ...view, ...landed }, { ...fallen, ...landed }].map(isUnattended)).toEqual([false, false, true]);
});

it('only the troops that set out have cards', () => {
  expect(troopCards(dealt(CONQUEST).view())).toEqual(['barbarian', 'archer']);
});

it.each([
  ['abc', 3, 'abc'],
  ['abcd', 3, 'ab cd'],
  ['abcde', 4, 'abc de'],
  ['abcdefg', 4, 'abc def g'],
])('the troops %s in %i slots make the pages %s', (troops, slots, pages) => {
  expect(pagesOf([...troops], slots).map((page) => page.join(''))).toEqual(pages.split(' '));
});
