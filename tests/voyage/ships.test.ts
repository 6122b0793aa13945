// The two stops that a voyage's ships fight: a blockade and a stronghold.
import { describe, expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import { at, besieged, FIRE, GRASS, hunted, mate, shipsOf, take, termRelic, WATER } from './tiny-voyage.ts';

const setupOf = (voyage) => battleOf(voyage).setup;

describe('a blockade', () => {
  test('is a Hunt by the ships afloat, with the damage that they have', () => {
    const { ships, secondShips, hunt } = setupOf(at('blockade', { ships: shipsOf([4, 1], -3, 2) }));
    expect([ships, secondShips].map((fleet) => fleet.map(({ length }) => length))).toEqual([
      [4, 2],
      [3, 2],
    ]);
    expect(hunt).toMatchObject({ wounds: [1, 0], clues: 4, guns: [{ countdown: 9, damage: 1 }, {}] });
  });

  test('pays its prize, and its damage lasts', () => {
    const voyage = after(at('blockade', { ships: shipsOf(-4, 3, 2) }), hunted([1, 2], { sunk: [1] }));
    expect(voyage).toMatchObject({ gold: 110, ships: shipsOf(-4, [3, 1], -2), step: { kind: 'spoils' } });
    expect(newsInWords(voyage)).toEqual(['Your ships lose 3 hull.', 'Sunk until repaired: Tug.', 'You win 10 gold.']);
  });

  test('has a power from each mate that is standing, under its portrait', () => {
    const power = { name: 'Sea wall', effect: 'wall', blocks: 1 };
    const crew = [mate(FIRE, 0, { power }), mate(WATER, 100, { power }), mate(GRASS)];
    expect(setupOf(at('blockade', { crew })).powers).toEqual([[{ ...power, portrait: FIRE, type: 'Fire' }], []]);
  });

  test.each([
    ['was sunk before', shipsOf(-2, 3, -4), hunted([0]), shipsOf(-2, 3, 4)],
    ['has just been sunk', shipsOf(-2, 4, 3), hunted([0, 3], { sunk: [1] }), shipsOf(-2, 4, 3)],
  ])('can end with the raising of the largest wreck, which %s', (_, ships, outcome, afterwards) => {
    expect(after(at('blockade', { relics: [termRelic('shipsRaised', 1)], ships }), outcome).ships).toEqual(afterwards);
  });
});

describe('a stronghold', () => {
  test.each([
    [[4, 3, 2], { barbarian: 6, archer: 3 }],
    [[-4, [3, 2], 2], { barbarian: 2, archer: 3 }],
  ])('is attacked by what the ships afloat carry (%#)', (ships, army) => {
    expect(setupOf(at('stronghold', { ships: shipsOf(...ships) })).figures.army).toMatchObject(army);
  });

  test('has the aim and the towers that the chart showed', () => {
    const { rules, village, towerTypes, monsters } = setupOf(at('stronghold'));
    expect([rules, village.aim, monsters.map(({ type }) => type)]).toEqual(['siege', 'vault', ['Fire', 'Water']]);
    expect(['Grass', 'Water']).toEqual(expect.arrayContaining(towerTypes));
  });

  test('asks for a hero, if it is the first', () => {
    const voyage = at('stronghold', { hero: undefined });
    expect([voyage.step.kind, next(voyage).choices]).toEqual(['hero', [take(0), take(1)]]);
    expect([0, 1].map((option) => setupOf(after(voyage, take(option))).hero)).toEqual(['king', 'queen']);
  });

  test.each([2, 3])('pays for each of %i stars, and gives its prize for its aim', (stars) => {
    expect(after(at('stronghold', { stars: 2 }), besieged(stars))).toMatchObject({
      gold: 100 + 5 * stars,
      stars: 2 + stars,
      ships: shipsOf(4, 3, 2),
      step: { kind: 'spoils' },
    });
  });

  test('keeps its prize if its aim stands', () => {
    const voyage = after(at('stronghold'), besieged(1));
    expect([voyage.step.kind, newsInWords(voyage)]).toEqual([
      'sail',
      ['You win 5 gold.', 'The stronghold keeps its prize.'],
    ]);
  });

  test.each([
    ['no star', besieged(0)],
    ['giving up', besieged(2, { winner: 1, resigned: true })],
  ])('sinks the last ship afloat for %s, and gives nothing', (_, outcome) => {
    expect(after(at('stronghold', { ships: shipsOf(4, 3, -2) }), outcome)).toMatchObject({
      gold: 100,
      stars: 0,
      ships: shipsOf(4, -3, -2),
      step: { kind: 'sail' },
    });
  });

  test('wounds a mate that falls, but never knocks it out', () => {
    const crew = [mate(FIRE, 100), mate(WATER), mate(GRASS, 98)];
    const voyage = after(at('stronghold', { crew }), besieged(1, { fallenMonsters: [0, 1] }));
    expect(voyage.crew).toEqual([mate(FIRE, 100), mate(WATER, 30), mate(GRASS, 99)]);
  });
});
