import { expect, test } from 'vitest';
import { useData } from '../storage/changed-data.ts';

const OPEN = { label: 'Go', changes: [] };
const BLOW = { kind: 'damage', power: 5, type: 'Ink' };
const INKY = { name: 'Inky', when: 'hits', effects: [BLOW] };
const event = (...options) => ({ id: 'mine', name: 'Mine', text: 'A test.', options });
const relic = (alteration) => ({ id: 'mine', name: 'Mine', text: 'A test.', alters: [{ in: 'duel', ...alteration }] });
const added = (file, item) => (data) => data[file].unshift(item);

test.each([
  [
    'relic 1 ("Mine"), colour is not a known field',
    added('relics', { ...relic({ at: 'first', set: 1 }), colour: 'red' }),
  ],
  [
    'event 1 ("Mine"), text is over the limit of 35 words',
    added('events', { ...event(OPEN, OPEN), text: 'a '.repeat(40) }),
  ],
  ['stake must be a whole number', ({ figures }) => Object.assign(figures, { stake: -1 })],
  ['is there twice', ({ upgrades }) => upgrades.push(upgrades[0])],
  [
    'events: "mine" names "wand", which is not a relic',
    added('events', event(OPEN, { ...OPEN, needs: { relic: 'wand' } })),
  ],
  [
    'events: "mine" names "Ink", which is not a type',
    added('events', event(OPEN, { ...OPEN, changes: [{ kind: 'recruit', type: 'Ink' }] })),
  ],
  [
    'events: "mine" needs an option that is always open',
    added('events', event(...new Array(2).fill({ ...OPEN, changes: [{ kind: 'gold', amount: -1 }] }))),
  ],
  ['names "wand", which is not a relic', ({ vessels }) => vessels[1].changes.push({ kind: 'relic', id: 'wand' })],
  [
    'forms names "nessie", which is not a monster',
    ({ evolutions: { forms } }) => Object.assign(forms, { nessie: forms.stovepinch }),
  ],
  ['names "dancer", which is not a style', ({ figures }) => figures.seas[0].patterns.push('dancer')],
  ['names "nessie", which is not a monster', ({ figures }) => figures.seas[0].monsters.push('nessie')],
  ['has no boss', (data) => Object.assign(data, { bosses: data.bosses.filter(({ sea }) => sea !== 2) })],
  [
    'relics: "Mine" has the path "teams.0.*.atack", which leads nowhere',
    added('relics', relic({ at: 'teams.0.*.atack', add: 1 })),
  ],
  [
    'relics: "Mine" has the path "rules.luck", which leads nowhere',
    added('relics', relic({ at: 'rules.luck', set: 1 })),
  ],
  ['relics: "rules.guardPercent"', added('relics', relic({ at: 'rules.guardPercent', set: 500 }))],
  [
    'upgrades: "Mine" has a path that leads nowhere',
    added('upgrades', { id: 'mine', name: 'Mine', alters: [{ at: 'luck', add: 1 }] }),
  ],
  [
    'has the path "luck", which leads nowhere',
    ({ figures }) => figures.tiers[1].hardship.alters.push({ in: 'voyage', at: 'luck', add: 1 }),
  ],
  ['recruits has the path "luck", which leads nowhere', ({ figures }) => figures.recruits.push({ at: 'luck', add: 1 })],
  [
    'growth has the path "luck", which leads nowhere',
    ({ evolutions }) => evolutions.growth.push({ at: 'luck', add: 1 }),
  ],
  ['bosses names "Ink", which is not a type', ({ bosses }) => bosses[0].armaments.push(INKY)],
  ['foes names "Ink", which is not a type', ({ foes }) => foes.eliteTraits.push(INKY)],
  [
    'evolutions names "Ink", which is not a type',
    ({ evolutions }) => Object.assign(evolutions.forms.peaquod, { trait: INKY }),
  ],
  [
    'upgrades names "Ink", which is not a type',
    added('upgrades', { id: 'mine', name: 'Mine', alters: [{ at: 'species.traits', append: INKY }] }),
  ],
])('a fault in the content is named before a voyage starts: %s', async (fault, change) => {
  useData(change);
  const starting = import('../../src/series/voyage/start.ts').then(({ newVoyage, EVERYTHING }) =>
    newVoyage({ seed: 1, tier: 1, unlocks: EVERYTHING }),
  );
  await expect(starting).rejects.toThrow(fault);
});
