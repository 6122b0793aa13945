// What is drawn follows from the seed and the place, so nothing that a player does or undoes can draw it again.
import { expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import {
  at,
  besieged,
  boundFor,
  duelled,
  FIRE,
  GRASS,
  hunted,
  LEAVE,
  mate,
  offersOf,
  pitted,
  SAIL,
  shipsOf,
  take,
  through,
  WATER,
} from './tiny-voyage.ts';

const OTHERWISE = { crew: [mate(GRASS, 9)], ships: shipsOf(-4, 3), gold: 0, stars: 5, hero: 'queen' };
const spoilsOf = (changes, outcome = hunted([0, 0, 0])) => after(at('blockade', changes), outcome).step;

test('a battle’s relics do not depend on how it was won, or by whom', () => {
  expect(spoilsOf(OTHERWISE)).toEqual(spoilsOf());
  expect(spoilsOf({}, hunted([4, 1, 2], { sunk: [0, 2] }))).toEqual(spoilsOf());
  expect(after(at('stronghold'), besieged(2)).step).toEqual(after(at('stronghold'), besieged(3)).step);
});

test('taking or leaving a recruit does not change the relics', () => {
  const won = after(at('elite'), duelled([1, 1]));
  expect(after(won, take(0)).step).toEqual(after(won, LEAVE).step);
});

test('a Pit’s prize does not depend on the order', () => {
  const pit = at('pit');
  const wagers = next(pit).choices.filter(({ kind }) => kind === 'wager');
  expect(new Set(wagers.map((wager) => JSON.stringify(through(pit, wager, pitted(0)).step))).size).toBe(1);
});

test('an event does not depend on who comes', () => {
  expect(at('unknown', OTHERWISE).step.event).toEqual(at('unknown').step.event);
});

test('a harbour’s stock does not depend on the purse or on wounds', () => {
  expect(offersOf(at('harbour', { gold: 0, crew: [mate(FIRE, 50), mate(WATER, 100)] }))).toEqual(
    offersOf(at('harbour')),
  );
});

test('a village and a match’s seed do not depend on who comes', () => {
  const [one, other] = [{}, OTHERWISE].map((changes) => battleOf(at('stronghold', changes)));
  expect([one.seed, one.setup.village]).toEqual([other.seed, other.setup.village]);
});

test.each(['harbour', 'pit', 'stronghold', 'unknown'])('a %s is the same by either way there', (kind) => {
  const [one, other] = [0, 1].map((lane) => after(boundFor('isle', { later: [kind], route: [lane] }), SAIL));
  expect([one.step, battleOf(one)]).toEqual([other.step, battleOf(other)]);
});

test('another seed or another stop has other spoils', () => {
  expect(spoilsOf({ seed: 2 })).not.toEqual(spoilsOf());
  const [one, other] = [0, 1].map((lane) => through(boundFor('isle'), { kind: 'sail', lane }, duelled([1, 1]), LEAVE));
  expect(one.step).not.toEqual(other.step);
});
