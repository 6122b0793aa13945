import { describe, expect, test } from 'vitest';
import { nextAction } from '../../bench/balance/voyages.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { priceOf } from '../../src/series/voyage/choices.ts';
import { FIGURES, ROSTER } from '../../src/series/voyage/figures.ts';
import { altered, RELICS, termsOf } from '../../src/series/voyage/relics.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import {
  at,
  boundFor,
  duelled,
  FIRE,
  idsOf,
  mate,
  PASS,
  pitted,
  relicsOf,
  SAIL,
  sailed,
  shipsOf,
  through,
  tierOf,
  WATER,
} from './tiny-voyage.ts';

const ALL = RELICS.map(({ id }) => id);
const STOPS = { duel: 'isle', fleet: 'blockade', raid: 'stronghold' };
const NAMES = { duel: /Duel/, fleet: /power at sea/, raid: /Siege|army/ };
const fallible = ROSTER.monsters.findLast(({ abilities }) => abilities.some(({ accuracy }) => accuracy < 100));
const crew = [mate(FIRE), mate(WATER), mate(fallible.id)];

/** `battleOf` puts a setup through its game's own check, which throws on a bad one and drops a field that is unknown. */
const setupIn = (game, relics, changes) =>
  battleOf(at(STOPS[game], { crew, relics: relicsOf(...relics), ...changes })).setup;

test('there are at least fifteen, each with its own id and name', () => {
  expect(RELICS.length).toBeGreaterThanOrEqual(15);
  expect([new Set(ALL).size, new Set(RELICS.map(({ name }) => name)).size]).toEqual([ALL.length, ALL.length]);
});

describe.each(RELICS)('$name', ({ id, text, alters }) => {
  test('changes each game that its text names, and no other', () => {
    for (const [game, name] of Object.entries(NAMES))
      expect(JSON.stringify(setupIn(game, [id])) !== JSON.stringify(setupIn(game, [])), game).toBe(name.test(text));
  });

  test('changes something at each place that it alters', () => {
    const valuesAt = (value, [key, ...rest]) =>
      key === undefined
        ? [value]
        : (key === '*' ? Object.values(value) : [value?.[key]]).flatMap((each) => valuesAt(each, rest));
    for (const { in: subject, at: path } of alters) {
      const valuesWith = (relics) =>
        valuesAt(
          subject === 'voyage' ? termsOf(at('harbour', { relics: relicsOf(...relics) })) : setupIn(subject, relics),
          path.split('.'),
        );
      expect(valuesWith([id]), path).not.toEqual(valuesWith([]));
    }
  });
});

test('one that alters the crew’s first abilities works for every monster', () => {
  const relics = RELICS.filter(({ alters }) => alters.some(({ at }) => at.startsWith('teams.0.*.abilities.0')));
  expect(relics).not.toEqual([]);
  for (const { id } of relics)
    for (const species of ROSTER.monsters)
      expect(setupIn('duel', [id], { crew: [mate(species.id)] }).teams[0], id).not.toEqual([species]);
});

describe('all of them at once', () => {
  test.each([[ALL], [ALL.toReversed()]])('give battles that can be played to the end (%#)', (relics) => {
    const tier = FIGURES.tiers.length;
    for (const kind of Object.values(STOPS)) {
      const { outcome } = nextAction(at(kind, { crew, relics: relicsOf(...relics), tier: tierOf(tier) }), {
        level: 'easy',
        tier,
        budget: 50,
      });
      expect([0, 1]).toContain(outcome.winner);
    }
  });

  test('suit every monster', () => {
    for (const { id } of ROSTER.monsters)
      for (const game of Object.keys(STOPS)) expect(() => setupIn(game, ALL, { crew: [mate(id)] })).not.toThrow();
  });

  test('leave what they were applied to as it was', () => {
    const before = structuredClone([ROSTER, FIGURES, RELICS]);
    for (const game of Object.keys(STOPS)) setupIn(game, ALL);
    altered('voyage', FIGURES.terms, RELICS);
    expect([ROSTER, FIGURES, RELICS]).toEqual(before);
  });

  test('leave spoils that can still be passed', () => {
    const won = after(at('isle', { relics: RELICS }), duelled([1, 1]));
    expect(after(won, PASS).step).toEqual({ kind: 'sail' });
    expect(next(after(at('blockade', { relics: RELICS }), sailed([]))).choices).toEqual([PASS]);
  });
});

test('one that is held is not offered again, as spoils or for sale', () => {
  const relics = RELICS.slice(2);
  expect(idsOf(after(at('blockade', { relics }), sailed([])).step.relics).sort()).toEqual(ALL.slice(0, 2).sort());
  expect(idsOf(at('harbour', { relics }).step.relics).sort()).toEqual(ALL.slice(0, 2).sort());
});

test.each([
  [
    'galley-pot',
    'heals more on the way',
    (relics) => -after(boundFor('isle', { relics, crew: [mate(FIRE, 80)] }), SAIL).crew[0].wounds,
  ],
  ['golden-gull', 'pays more for a battle', (relics) => after(at('blockade', { relics }), sailed([])).gold],
  ['harbour-seal', 'lowers a price', (relics) => -priceOf(at('harbour', { relics }), 'repair')],
  [
    'loaded-dice',
    'pays more in a Pit',
    (relics) => through(at('pit', { relics }), next(at('pit')).choices[0], pitted(0)).gold,
  ],
])('%s %s', (id, _, gainWith) => expect(gainWith(relicsOf(id))).toBeGreaterThan(gainWith([])));

test.each([
  ['was sunk before', shipsOf(-2, 3, -4), [], shipsOf(-2, 3, 4)],
  ['has just been sunk', shipsOf(-2, 4, 3), [1], shipsOf(-2, 4, 3)],
])('the mallet raises the largest sunk ship, which %s, after a battle at sea', (_, ships, sunk, afterwards) => {
  expect(after(at('blockade', { relics: relicsOf('mallet'), ships }), sailed(sunk)).ships).toEqual(afterwards);
});
