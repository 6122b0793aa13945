import { expect, test } from 'vitest';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { shortfalls } from '../../src/ecs/raid/score.ts';
import {
  completionOf,
  lockedTroops,
  lockOf,
  nextVillage,
  openVillages,
  starsInOrder,
  VILLAGE_NUMBERS,
} from '../../src/series/raid/conquest-progress.ts';
import { DIRECTIONS } from '../../src/ui/keys/key-map.ts';
import { armyFault } from '../../src/ui/raid/camp/camp-terms.ts';
import { lockInWords, newsInWords } from '../../src/ui/raid/conquest/conquest-words.ts';
import { layOutWorld, stepAlong } from '../../src/ui/raid/conquest/world-layout.ts';

const all = (stars) => VILLAGE_NUMBERS.map(() => stars);
const nameOf = (village) => CONQUEST[village - 1].name;

test.each([
  ['no stars', [], [1], 1],
  ['one win', [1], [1, 2], 2],
  ['a land won with too few stars', [3, 2, 1, 1, 1, 1], [1, 2, 3, 4, 5, 6], 2],
  ['ten stars', [3, 3, 1, 1, 1, 1], [1, 2, 3, 4, 5, 6, 7], 7],
  ['ten stars and a village that holds out', [3, 3, 3, 1], [1, 2, 3, 4, 5, 7], 5],
  ['every star', all(3), VILLAGE_NUMBERS, undefined],
])('%s: what is open, and what is next', (_, stars, open, next) => {
  expect([openVillages(stars), nextVillage(stars)]).toEqual([open, next]);
});

test('two stars a village open everything in turn, and one star a village does not', () => {
  for (const village of VILLAGE_NUMBERS) expect(lockOf(all(2).slice(0, village - 1), village)).toBeUndefined();
  expect(lockOf(all(1).slice(0, 6), 7)).toEqual({ total: 10 });
  expect(lockOf([2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1], 13)).toEqual({ total: 22 });
});

test('a village with a star stays open, with its land, whatever the total', () => {
  expect(openVillages(starsInOrder({ [CONQUEST[14].id]: 1 }))).toEqual([1, 13, 15, 16]);
});

test('a lock names all that it waits for', () => {
  expect(lockInWords([1], lockOf([1], 3))).toBe(`It opens with a win at ${nameOf(2)}.`);
  expect(lockInWords([3], lockOf([3], 8))).toBe(`It opens with 7 more stars (10 in all) and a win at ${nameOf(7)}.`);
});

test('the next village comes after the last one played, and is never that one', () => {
  expect(nextVillage([3, 3, 3, 1, 0, 0, 2], 7)).toBe(8);
  expect(nextVillage([2, ...all(3).slice(1)], 18)).toBe(1);
  expect(nextVillage([2, ...all(3).slice(1)], 1)).toBeUndefined();
});

test('a troop opens with its village, for every village, and no suggested army has a locked one', () => {
  const opener = CONQUEST.findIndex(({ opens }) => opens === 'tortoise') + 1;
  expect([...lockedTroops([], 1).keys()]).toEqual(['tortoise', 'sapper', 'healer']);
  expect(lockedTroops(all(1).slice(0, opener - 2), 1).get('tortoise')).toBe(opener);
  expect(lockedTroops(all(1).slice(0, opener - 1), 1).has('tortoise')).toBe(false);
  for (const village of VILLAGE_NUMBERS) {
    for (const troop of lockedTroops([], village).keys()) expect(CONQUEST[village - 1].army[troop] ?? 0).toBe(0);
  }
});

test.each([
  [{ barbarian: 10, healer: 0, dragon: 0 }, undefined],
  [{ barbarian: 11 }, 'takes 11 places, which is over the camp’s limit of 10'],
  [{ dragon: 1 }, 'has "dragon", which is not a known troop'],
  [{ archer: 1, healer: 1 }, 'has the healer, which opens at Far Isle'],
])('the army %j is judged by name', (army, fault) => {
  expect(armyFault({ places: 10, suggested: {}, locked: new Map([['healer', 'Far Isle']]) }, army)).toBe(fault);
});

test('the news tells of a new best, of what has opened, and of the end', () => {
  expect(newsInWords(1, [], [2])).toEqual([`Now open: ${nameOf(2)}.`]);
  expect(newsInWords(1, [2], [2])).toEqual([]);
  expect(newsInWords(2, [3, 2, 1, 1, 1, 1], [3, 3, 1, 1, 1, 1]).join(' ')).toMatch(
    /^A new best, up from 2 stars! Now open: the Misty Marsh/,
  );
  expect(newsInWords(18, all(2).slice(0, 17), all(2))).toEqual([
    'All 18 villages have fallen! 18 stars are still out there.',
  ]);
  expect(newsInWords(1, [2, ...all(3).slice(1)], all(3)).at(-1)).toContain('All 54 stars!');
  expect([all(3).slice(1), all(1), all(3)].map(completionOf)).toEqual([undefined, 'won', 'perfect']);
});

test('half of an odd number of buildings is the larger half', () => {
  expect(shortfalls(5, ['vault', 'vault', 'town-hall'], 'vault')).toEqual([1, 2, 3]);
  expect(shortfalls(5, ['hut', 'hut'])).toEqual([0, 0, 2]);
});

test.each(['tall', 'low', 'wide'])('on a %s map, arrows lead from each village to both of its neighbours', (layout) => {
  const lands = layOutWorld(layout);
  for (const village of VILLAGE_NUMBERS) {
    const reached = DIRECTIONS.map((direction) => stepAlong(lands, village, direction));
    expect(reached).toEqual(expect.arrayContaining(VILLAGE_NUMBERS.filter((each) => Math.abs(each - village) === 1)));
  }
});
