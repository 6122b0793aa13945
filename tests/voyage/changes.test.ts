import { describe, expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { obstacleOf } from '../../src/series/voyage/options.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import {
  at,
  draft,
  duelled,
  EEL,
  FIRE,
  GRASS,
  given,
  gold,
  idsOf,
  KITE,
  LEAVE,
  mate,
  offered,
  SAIL,
  shipsOf,
  stop,
  TRINKET,
  take,
  through,
  trait,
  WATER,
} from './tiny-voyage.ts';

const health = (percent, revives) => ({ kind: 'health', percent, revives });
const hull = (amount) => ({ kind: 'hull', amount });
const STOUT = { id: 'stout', name: 'Stout', alters: [{ at: 'species.health', add: 25 }] };
const upgradeFor = (monster, upgrade = STOUT) => ({ kind: 'upgrade', monster, upgrade });
const wounds = (...each) => ({ crew: [FIRE, WATER].map((id, place) => mate(id, each[place])) });
const ships = (...each) => ({ ships: shipsOf(...each) });
const armed = (...names) => ({ chart: [[{}, {}], [{ armaments: names.map(trait) }]] });

test.each([
  [gold(5), {}, { gold: 105 }, ['You win 5 gold.']],
  [gold(-100), {}, { gold: 0 }, ['You pay 100 gold.']],
  [health(30), wounds(100, 10), wounds(100, 0), ['The crew regains 10 health.']],
  [health(30, true), wounds(100, 40), wounds(70, 10), ['The crew regains 60 health.', 'Stovepinch is up again.']],
  [health(-30), wounds(0, 90), wounds(30, 99), ['The crew loses 39 health.']],
  [
    { kind: 'stat', stat: 'attack', amount: 7 },
    {},
    { crew: [{ species: { attack: 107 } }, { species: { attack: 107 } }] },
    [],
  ],
  [
    { kind: 'stat', stat: 'health', amount: -200 },
    wounds(100, 50),
    { crew: [{ species: { health: 1 }, wounds: 1 }, { wounds: 0 }] },
    [],
  ],
  [hull(3), ships([4, 2], -3, [2, 1]), ships(4, -3, 2), ['3 hull is mended.']],
  [hull(3), ships(4, -3), ships(4, -3), []],
  [hull(-3), {}, ships(4, [3, 1], -2), ['Your ships lose 3 hull.', 'Sunk until repaired: Tug.']],
  [{ kind: 'new-ship', size: 2 }, ships(4), ships(4, 2), ['Your Tug joins the fleet.']],
  [{ kind: 'raise-ship' }, ships(4, -2, -3), ships(4, -2, 3), [expect.stringContaining('is raised again')]],
  [{ kind: 'lose-ship' }, ships(4, 2, -3), ships(4, -2, -3), ['Sunk until repaired: Tug.']],
  [{ kind: 'disarm-boss' }, {}, armed('Mast', 'Hull'), ['The boss loses Keel.']],
  [{ kind: 'arm-boss', trait: trait('Curse') }, {}, armed('Curse', 'Mast', 'Hull', 'Keel'), ['The boss gains Curse.']],
  [{ kind: 'relic', relic: TRINKET }, {}, { relics: [TRINKET] }, ['Trinket is aboard.']],
  [{ kind: 'lose-relic', relic: TRINKET }, { relics: [TRINKET] }, { relics: [] }, ['You part with Trinket.']],
  [
    upgradeFor(WATER),
    {},
    { crew: [mate(FIRE), { species: { health: 125 }, upgrades: [{ id: 'stout' }] }] },
    ['Buoyrus gains Stout.'],
  ],
  [
    { kind: 'recruit', mate: mate(GRASS) },
    {},
    { crew: [{}, {}, mate(GRASS)], recruited: [GRASS] },
    ['Peaquod joins the crew.'],
  ],
])('the change $kind does its work, and tells of it (%#)', (change, before, afterwards, news) => {
  const voyage = given([change], before);
  expect(voyage).toMatchObject({ ...afterwards, step: { kind: 'sail' } });
  expect(newsInWords(voyage)).toEqual(news);
});

test('drafts are offered one after another, each drawn afresh, and may be declined', () => {
  const first = given([draft('relic'), draft('relic')]);
  const second = after(first, LEAVE);
  expect(second.step.options).not.toEqual(first.step.options);
  expect(after(second, LEAVE)).toMatchObject({ relics: [], step: { kind: 'sail' } });
});

test('a fight is a Duel with what lurks at the stop, for the prize that was offered', () => {
  const fighting = given([{ kind: 'fight', prize: [gold(40)] }]);
  expect(idsOf(battleOf(fighting).setup.teams[1])).toEqual([KITE, EEL]);
  expect(after(fighting, duelled([1, 1]))).toMatchObject({ gold: 140, step: { kind: 'sail' } });
});

describe('a deferred change', () => {
  const later = (stops, ...changes) => ({ kind: 'later', name: 'It hatches', stops, changes });
  const REST = [SAIL, take(0)];

  test('comes once, when that many more stops have been passed', () => {
    const promised = given([later(2, gold(50))], { later: ['cove', 'cove', 'cove'] });
    const passed = [1, 2, 3].map((count) => through(promised, ...new Array(count).fill(REST).flat()));
    expect(passed.map(({ gold, deferred }) => [gold, deferred.length])).toEqual([
      [100, 1],
      [150, 0],
      [150, 0],
    ]);
    expect(newsInWords(passed[1])).toEqual(['It hatches!', 'You win 50 gold.']);
  });

  test('waits for the end of its stop’s battle, and its draft follows that stop’s own', () => {
    const fighting = after(given([later(1, draft('relic'))], { later: [stop('elite', { prize: [] })] }), SAIL);
    const won = after(fighting, duelled([1, 1]));
    expect([won, after(won, LEAVE)].map(({ step }) => step.options[0].changes[0].kind)).toEqual(['recruit', 'relic']);
  });

  test('takes no more than there is, and leaves a point of health and of hull', () => {
    const voyage = through(given([later(1, gold(-500), hull(-50), health(-100))], { later: ['cove'] }), ...REST);
    expect(voyage).toMatchObject({ gold: 0, ...ships([4, 3], -3, -2), ...wounds(99, 99) });
  });
});

describe('an option', () => {
  const UNARMED = { later: [stop('boss', { armaments: [] })] };

  test.each([
    ['needs', { needs: { type: 'Grass' } }, {}],
    ['needs', { needs: { type: 'Fire' } }, wounds(100, 0)],
    ['needs', { needs: { relic: 'trinket', name: 'Trinket' } }, {}],
    ['gold', { changes: [gold(-101)] }, {}],
    ['gold', { price: 101 }, {}],
    ['ships', { changes: [hull(-9)] }, {}],
    ['ships', { changes: [{ kind: 'lose-ship' }] }, ships(4, -3)],
    ['useless', { changes: [gold(-101), { kind: 'raise-ship' }] }, {}],
    ['useless', { changes: [{ kind: 'new-ship', size: 2 }] }, ships(2, 2, 2, 2, 2)],
    ['useless', { changes: [{ kind: 'disarm-boss' }] }, UNARMED],
    ['useless', { changes: [{ kind: 'relic', relic: TRINKET }] }, { relics: [TRINKET] }],
    ['useless', { changes: [{ kind: 'recruit', mate: mate(FIRE) }] }, {}],
    ['useless', { changes: [upgradeFor(GRASS)] }, {}],
    [
      'useless',
      { changes: [upgradeFor(FIRE)] },
      { crew: [mate(FIRE, 0, { upgrades: [{ id: 'stout', name: 'Stout' }] })] },
    ],
    ['useless', { changes: [upgradeFor(FIRE, { ...STOUT, alters: [{ at: 'species.luck', add: 1 }] })] }, {}],
  ])('is closed for %s (%#)', (obstacle, fields, changes) => {
    const option = { changes: [], ...fields };
    const voyage = offered(option, changes);
    expect([obstacleOf(voyage, option), next(voyage).choices]).toEqual([obstacle, [take(1)]]);
  });

  test.each([
    [{ needs: { type: 'Fire' } }, {}],
    [{ needs: { relic: 'trinket', name: 'Trinket' } }, { relics: [TRINKET] }],
    [{ changes: [gold(-100), hull(-8)] }, {}],
    [{ changes: [health(10), hull(1)] }, {}],
  ])('is open where it can be paid for (%#)', (fields, changes) => {
    expect(next(offered({ changes: [], ...fields }, changes)).choices).toEqual([take(0), take(1)]);
  });

  test('that heals or mends is not sold to those who have no need of it', () => {
    const harbour = at('harbour');
    expect(harbour.step.options.slice(0, 2).map((option) => obstacleOf(harbour, option))).toEqual([
      'useless',
      'useless',
    ]);
  });
});
