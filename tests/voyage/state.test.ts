import { expect, test } from 'vitest';
import { readState } from '../../src/series/voyage/read-state.ts';
import { at, boundFor, FIRE, gold, mate, offered, shipsOf, speciesOf, TRINKET } from './tiny-voyage.ts';

const reasonFor = (voyage) => readState(voyage).reason;
const PIT = at('pit');

test('a sound state is read as it is', () => expect(readState(PIT)).toEqual({ ok: true, value: PIT }));

test.each([
  [{ route: [2] }, 'has a route that is not on its chart'],
  [{ route: [] }, 'has a route that is not on its chart'],
  [{ chart: PIT.chart.slice(0, 1) }, 'has a chart with a way that leads nowhere'],
  [{ seas: [{ ...PIT.seas[0], legs: 3 }] }, 'has a chart with a way that leads nowhere'],
  [{ crew: [] }, 'lacks the crew or the ships'],
  [{ crew: [mate(FIRE, 100)] }, 'lacks the crew or the ships'],
  [{ ships: shipsOf(-4, -2) }, 'lacks the crew or the ships'],
  [{ ships: shipsOf([2, 3]) }, 'has more damage than hull'],
  [
    { step: { ...PIT.step, kind: 'arena', fighters: PIT.step.lineUp, order: [0, 3] } },
    'is at a step that its stop does not have',
  ],
  [{ crew: [mate(FIRE, 0, { species: { ...speciesOf(FIRE), type: 'Ink' } })] }, '"Ink", which is not a known type'],
  [{ relics: ['wand'] }, 'wand'],
  [{ gold: -1 }, 'gold must be a whole number'],
  [{ tier: { ...PIT.tier, number: 0 } }, 'tier, number must be a whole number'],
])('a damaged state is refused with the reason (%#)', (damage, reason) =>
  expect(reasonFor({ ...PIT, ...damage })).toContain(reason),
);

test.each([
  ['a Duel where there are no monsters', { ...at('blockade'), step: { kind: 'duel' } }],
  ['a battle at sea where there are no ships', { ...at('isle'), step: { kind: 'fleet' } }],
  ['a hero to choose where there is no Siege', { ...at('isle'), step: at('stronghold', { hero: undefined }).step }],
  ['one relic twice', at('cove', { relics: [TRINKET, TRINKET] })],
  ['no way on', boundFor('isle', { route: [0, 0] })],
  ['no first mate to choose', boundFor('isle', { crew: [], step: { kind: 'muster', options: [] } })],
  ['no option that is open', { ...offered({}), step: { ...offered({}).step, options: [{ changes: [gold(-101)] }] } }],
])('a state with %s is refused', (_, voyage) => expect(reasonFor(voyage)).toMatch(/^The voyage/));
