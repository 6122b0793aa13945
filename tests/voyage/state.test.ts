import { expect, test } from 'vitest';
import { readState } from '../../src/series/voyage/read-state.ts';
import { at, boundFor, FIRE, healthOf, mate, relicsOf, shipsOf, speciesOf, tierOf } from './tiny-voyage.ts';

const reasonFor = (voyage) => readState(voyage).reason;

test.each([
  [{ route: [2] }, 'has a route that is not on its chart'],
  [{ route: [] }, 'has a route that is not on its chart'],
  [{ chart: boundFor('pit').chart.slice(0, 1) }, 'has a route that is not on its chart'],
  [{ crew: [] }, 'lacks the crew or the ships'],
  [{ ships: shipsOf(-4, -2) }, 'lacks the crew or the ships'],
  [{ step: { ...at('pit').step, kind: 'arena', order: [0, 2], wager: 0 } }, 'lacks the crew or the ships'],
  [{ crew: [{ species: { ...speciesOf(FIRE), type: 'Ink' }, wounds: 0 }] }, '"Ink", which is not a known type'],
  [{ relics: ['wand'] }, 'wand'],
  [
    { relics: [{ ...relicsOf('mallet')[0], alters: [{ in: 'voyage', at: 'shipsRaised', add: -1 }] }] },
    'as the relics leave them',
  ],
  [{ gold: -1 }, 'gold must be a whole number'],
  [{ tier: { ...tierOf(1), number: 0 } }, 'tier, number must be a whole number'],
])('a damaged state is refused with the reason (%#)', (damage, reason) =>
  expect(reasonFor({ ...at('pit'), ...damage })).toContain(reason),
);

test.each([
  ['a Duel where there are no monsters', at('blockade', { step: { kind: 'duel', stars: 0 } })],
  ['a battle at sea where there are no ships', at('isle', { step: { kind: 'fleet' } })],
  ['a mate with no health left', at('isle', { crew: [mate(FIRE, healthOf(FIRE))] })],
  ['one relic twice', at('stronghold', { relics: relicsOf('war-drum', 'war-drum') })],
  ['no way on', { ...boundFor('isle'), route: [0, 0] }],
  ['no captain to choose', { ...boundFor('isle'), crew: [], step: { kind: 'muster', recruits: [] } }],
])('a state with %s is refused', (_, voyage) => expect(reasonFor(voyage)).toMatch(/^The voyage/));
