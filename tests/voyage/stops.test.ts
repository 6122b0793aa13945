import { describe, expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { priceOf } from '../../src/series/voyage/choices.ts';
import { FIGURES, ROSTER, share } from '../../src/series/voyage/figures.ts';
import { after, deedsOf, isWon, next, scoreOf, startVoyage } from '../../src/series/voyage/voyage.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import {
  at,
  besieged,
  boundFor,
  duelled,
  EEL,
  FIRE,
  GRASS,
  healthOf,
  KITE,
  mate,
  PASS,
  pitted,
  relicsOf,
  SAIL,
  SECOND_FIRE,
  STONE,
  sailed,
  seeds,
  shipsOf,
  speciesOf,
  through,
  tierOf,
  WATER,
} from './tiny-voyage.ts';

const { rewards, prices, terms, tiers } = FIGURES;
const pay = (gold) => 1000 + share(gold, terms.goldPercent);
const setupOf = (voyage) => battleOf(voyage).setup;
const offered = (voyage, kind) => next(voyage).choices.filter((choice) => choice.kind === kind);
const LOST = { kind: 'over', ending: 'abandoned' };

describe('setting out', () => {
  test('three captains of different types are offered, and one must be taken', () => {
    for (const seed of seeds(30)) {
      const { choices } = next(startVoyage(seed, 1, 'king'));
      expect(choices.map(({ kind }) => kind)).toEqual(['recruit', 'recruit', 'recruit']);
      expect(new Set(choices.map(({ id }) => speciesOf(id).type)).size).toBe(3);
    }
  });

  test('the captain joins unhurt and for nothing, and any stop of the first leg is open', () => {
    const start = startVoyage(1, 1, 'king');
    const [choice] = next(start).choices;
    const voyage = after(start, choice);
    expect(voyage).toMatchObject({ crew: [mate(choice.id)], gold: FIGURES.purse });
    expect(next(voyage).choices).toEqual(start.chart[0].map((_, lane) => ({ kind: 'sail', lane })));
  });

  test('sailing heals a share of each mate’s health, and never more than its wounds', () => {
    const { crew } = after(boundFor('isle', { crew: [mate(FIRE, 80), mate(WATER, 0)] }), SAIL);
    expect(crew).toEqual([mate(FIRE, 80 - share(healthOf(FIRE), terms.restPercent)), mate(WATER, 0)]);
  });

  test.each([
    ['a stop that this one does not lead to', at('isle', { step: { kind: 'sail' } }), { kind: 'sail', lane: 1 }],
    ['staying in port', boundFor('isle'), PASS],
    ['sailing away from a battle', at('isle'), SAIL],
    [
      'a relic that was not drawn',
      at('harbour', { step: { kind: 'spoils', recruits: [], relics: relicsOf('prism') } }),
      { kind: 'relic', id: 'mallet' },
    ],
    ['a recruit that is not there', at('harbour'), { kind: 'recruit', id: STONE }],
    ['a wager of one’s own', at('pit'), { kind: 'wager', order: [0, 1], gold: 1001 }],
    ['one mate twice in a Pit', at('pit'), { kind: 'wager', order: [0, 0], gold: FIGURES.wagers[0] }],
    ['anything after the end', at('isle', { step: LOST }), SAIL],
  ])('%s is not on offer', (_, voyage, choice) => expect(() => after(voyage, choice)).toThrow('is not on offer'));

  test('an outcome is refused outside a battle', () => {
    expect(() => after(at('harbour'), pitted(0))).toThrow('not in a battle');
  });
});

describe('a wild isle', () => {
  const won = after(at('isle'), duelled([healthOf(FIRE) - 60, healthOf(WATER)]));

  test('pays for each foe, and its wounds go into the next Duel, Siege and Pit', () => {
    expect(won).toMatchObject({ gold: pay(2 * rewards.foe), crew: [mate(FIRE, 60), mate(WATER)] });
    const { crew } = won;
    expect(setupOf(at('isle', { crew })).wounds[0]).toEqual([60, 0]);
    expect(setupOf(at('stronghold', { crew })).monsters.map(({ wounds }) => wounds)).toEqual([60, 0]);
    const inPit = (voyage) => setupOf(after(voyage, next(voyage).choices[0])).teams[0].monsters[0].health;
    expect(inPit(at('pit', { crew }))).toBeLessThan(inPit(at('pit')));
  });

  test('a mate that is knocked out leaves the crew', () => {
    const voyage = after(at('isle'), duelled([0, healthOf(WATER) - 1]));
    expect(voyage.crew).toEqual([mate(WATER, 1)]);
    expect(newsInWords(voyage)).toContain('Stovepinch was knocked out, and goes home.');
  });

  test('one of the defeated may join, wounded, and then one of three relics is taken', () => {
    expect(next(won).choices).toEqual([{ kind: 'recruit', id: KITE }, { kind: 'recruit', id: EEL }, PASS]);
    const joined = after(won, { kind: 'recruit', id: EEL });
    expect(joined.crew[2]).toEqual(mate(EEL, share(healthOf(EEL), FIGURES.recruitWoundsPercent)));
    const { choices } = next(joined);
    expect(choices.map(({ kind }) => kind)).toEqual(['relic', 'relic', 'relic', 'pass']);
    expect(after(joined, choices[1])).toMatchObject({
      relics: relicsOf(choices[1].id),
      gold: won.gold,
      step: { kind: 'sail' },
    });
  });

  test('a full crew must give up a mate for a recruit, and never takes a twin', () => {
    const voyage = after(at('isle', { crew: [mate(FIRE), mate(WATER), mate(KITE)] }), duelled([1, 1, 1]));
    const recruits = offered(voyage, 'recruit');
    expect(recruits).toEqual([0, 1, 2].map((replacing) => ({ kind: 'recruit', id: EEL, replacing })));
    expect(after(voyage, recruits[1]).crew.map(({ species }) => species.id)).toEqual([FIRE, EEL, KITE]);
  });
});

describe('a blockade', () => {
  test('is fought by the ships afloat, against the stop’s own', () => {
    const { ships, secondShips } = setupOf(at('blockade', { ships: shipsOf(4, -3, 2) }));
    expect([ships, secondShips].map((fleet) => fleet.map(({ length }) => length))).toEqual([
      [4, 2],
      [3, 2],
    ]);
  });

  test('pays for each enemy ship, and the ships that it sank stay sunk', () => {
    const voyage = after(at('blockade', { ships: shipsOf(-4, 3, 2) }), sailed([1]));
    expect(voyage).toMatchObject({
      gold: pay(2 * rewards.ship),
      ships: shipsOf(-4, 3, -2),
      step: { kind: 'spoils', recruits: [] },
    });
  });

  test('each type in the crew lends one power', () => {
    const powersWith = (...ids) => setupOf(at('blockade', { crew: ids.map((id) => mate(id)) })).powers[0];
    const { powers } = FIGURES;
    expect(powersWith(FIRE, SECOND_FIRE, GRASS)).toEqual([powers.Fire, powers.Grass]);
    for (const { id, type } of ROSTER.monsters) expect(powersWith(id)).toEqual([powers[type]]);
  });
});

describe('a stronghold', () => {
  test.each([
    [[4, 3, 2], { barbarian: 6, archer: 3, balloon: 2 }],
    [[-4, 3, 2], { barbarian: 4, archer: 2, balloon: 1 }],
    [[-4, -3, 2], { barbarian: 2, archer: 1, balloon: 0 }],
  ])('ships of %j carry an army of %j', (sizes, army) => {
    expect(setupOf(at('stronghold', { ships: shipsOf(...sizes) })).figures.army).toEqual(army);
  });

  test('the hero and the crew land against the towers that the chart showed', () => {
    const setup = setupOf(at('stronghold', { hero: 'queen' }));
    expect(setup).toMatchObject({
      rules: 'siege',
      hero: 'queen',
      monsters: [{ type: 'Fire' }, { type: 'Water' }],
      towerTypes: ['Grass', 'Water'],
      chart: ROSTER.chart,
    });
    expect(setup.village.structures.filter(({ kind }) => kind === 'tower')).toHaveLength(2);
  });

  test.each([1, 2, 3])('%i stars pay for each, and win a relic', (stars) => {
    const gold = 1000 + stars * share(rewards.star, terms.goldPercent);
    expect(after(at('stronghold', { stars: 2 }), besieged(stars))).toMatchObject({
      gold,
      stars: 2 + stars,
      ships: shipsOf(4, 3, 2),
      step: { kind: 'spoils' },
    });
  });

  test.each([
    ['no star', besieged(0)],
    ['giving up', besieged(2, { winner: 1, resigned: true })],
  ])('%s sinks the last ship afloat, and wins nothing', (_, outcome) => {
    expect(after(at('stronghold', { ships: shipsOf(4, 3, -2) }), outcome)).toMatchObject({
      gold: 1000,
      stars: 0,
      ships: shipsOf(4, -3, -2),
      step: { kind: 'sail' },
    });
  });

  test('a mate that falls is wounded, but never lost', () => {
    const crew = [mate(FIRE), mate(WATER), mate(GRASS, healthOf(GRASS) - 2)];
    expect(after(at('stronghold', { crew }), besieged(1, { fallenMonsters: [1, 2] })).crew).toEqual([
      mate(FIRE),
      mate(WATER, share(healthOf(WATER), FIGURES.fallWoundsPercent)),
      mate(GRASS, healthOf(GRASS) - 1),
    ]);
  });
});

describe('a Pit', () => {
  const [gold] = FIGURES.wagers;
  const staked = after(at('pit'), { kind: 'wager', order: [1, 0], gold });

  test('the crew fights in the chosen order, against the line-up that was shown', () => {
    const [own, other] = setupOf(staked).teams;
    expect(own.monsters.map(({ type }) => type)).toEqual(['Water', 'Fire']);
    expect(other.monsters).toEqual(at('pit').step.lineUp);
  });

  test('a win pays the wager and a relic, a loss costs it, and neither wounds', () => {
    const { crew } = staked;
    expect(after(staked, pitted(0))).toMatchObject({
      crew,
      gold: 1000 + share(gold, terms.pitPercent),
      step: { kind: 'spoils' },
    });
    expect(after(staked, pitted(1))).toMatchObject({ crew, gold: 1000 - gold, step: { kind: 'sail' } });
  });

  test.each([0, 1])('a purse of %i can be staked, and no more', (purse) => {
    expect(offered(at('pit', { gold: purse }), 'wager').map((wager) => wager.gold)).toEqual([purse, purse]);
  });

  test('can be passed by', () => expect(after(at('pit'), PASS)).toMatchObject({ gold: 1000, step: { kind: 'sail' } }));
});

describe('a harbour', () => {
  const harbour = at('harbour', { crew: [mate(FIRE), mate(WATER, 50)], ships: shipsOf(4, -3, 2) });
  const [relic] = harbour.step.relics;
  const WARES = [
    [{ kind: 'heal', mate: 1 }, { crew: [mate(FIRE), mate(WATER)] }],
    [{ kind: 'repair', ship: 1 }, { ships: shipsOf(4, 3, 2) }],
    [{ kind: 'recruit', id: KITE }, { crew: [...harbour.crew, mate(KITE)] }],
    [{ kind: 'relic', id: relic.id }, { relics: [relic] }],
  ];

  test.each(WARES)('sells %j once, at its tier’s price', (choice, bought) => {
    for (const [index, { pricePercent }] of tiers.entries()) {
      const price = share(share(prices[choice.kind], pricePercent), terms.pricePercent);
      const voyage = after({ ...harbour, tier: tierOf(index + 1) }, choice);
      expect(voyage).toMatchObject({ ...bought, gold: 1000 - price, step: { kind: 'harbour' } });
      expect(offered(voyage, choice.kind).filter(({ id }) => id === choice.id)).toEqual([]);
    }
  });

  test.each(WARES)('gives no credit for %j', (choice) => {
    const gold = priceOf(harbour, choice.kind);
    expect(after({ ...harbour, gold }, choice).gold).toBe(0);
    expect(() => after({ ...harbour, gold: gold - 1 }, choice)).toThrow('is not on offer');
  });

  test('can be left with an empty purse', () => {
    expect(next({ ...harbour, gold: 0 }).choices).toEqual([PASS]);
    expect(after({ ...harbour, gold: 0 }, PASS)).toMatchObject({ gold: 0, step: { kind: 'sail' } });
  });

  test('offers no recruit that is aboard already', () => {
    expect(at('harbour', { crew: [mate(KITE)] }).step.recruits).toEqual([speciesOf(EEL)]);
  });
});

describe('the fortress', () => {
  const fortress = at('fortress');

  test('is a battle at sea, a Siege and a Duel, with no spoils between, and then the voyage is won', () => {
    const stages = [sailed([]), besieged(3), duelled([1, 0])];
    expect([0, 1, 2].map((done) => battleOf(through(fortress, ...stages.slice(0, done))).game)).toEqual([
      'fleet',
      'raid',
      'duel',
    ]);
    const won = through(fortress, ...stages);
    expect([isWon(won), next(won), won.gold]).toEqual([true, null, 1000]);
  });

  test('ships lost at sea shrink the army', () => {
    expect(setupOf(after(fortress, sailed([0, 1]))).figures.army).toEqual({ barbarian: 2, archer: 1, balloon: 0 });
  });

  test.each([0, 1, 3])('%i stars wound the guardians to match, and a mate that fell starts wounded', (stars) => {
    const { teams, wounds } = setupOf(through(fortress, sailed([]), besieged(stars, { fallenMonsters: [0] })));
    expect(wounds).toEqual([
      [share(healthOf(FIRE), FIGURES.fallWoundsPercent), 0],
      teams[1].map(({ health }) => share(health, stars * FIGURES.starWoundsPercent)),
    ]);
  });
});

test.each(tiers.map((tier, index) => ({ ...tier, tier: index + 1 })))(
  '$name sets the enemy’s play, strength, guns and powers',
  ({ tier, ...figures }) => {
    const battleAt = (kind) => battleOf(at(kind, { tier: tierOf(tier) }));
    const [leg] = FIGURES.legs;
    expect([battleAt('isle').level, battleAt('fortress').level]).toEqual([figures.foes, figures.guardians]);
    expect(battleAt('isle').setup.teams[1][0].health).toBe(
      share(healthOf(KITE), share(leg.strength, figures.strengthPercent)),
    );
    expect(battleAt('blockade').setup.powers[1]).toHaveLength(figures.foePowers);
    const cannons = battleAt('stronghold').setup.village.structures.filter(({ kind }) => kind === 'cannon');
    expect(cannons).toHaveLength(leg.cannons + figures.extraCannons);
  },
);

describe('the end', () => {
  const gaveUp = { winner: 1, resigned: true };

  test.each([
    ['a lost Duel', at('isle'), duelled([0, 0], { winner: 1 }), 'Your crew was beaten at Gull Rock.'],
    ['a drawn Duel', at('isle'), duelled([0, 0], { winner: null }), 'Your crew was beaten at Gull Rock.'],
    ['a Duel given up', at('isle'), duelled([50, 50], gaveUp), 'Your crew was beaten at Gull Rock.'],
    [
      'a lost fleet',
      at('blockade', { relics: relicsOf('mallet') }),
      sailed([0, 1, 2], { winner: 1 }),
      'Your fleet went down at Gull Rock.',
    ],
    ['a blockade given up', at('blockade'), sailed([], gaveUp), 'Your fleet went down at Gull Rock.'],
    [
      'a retreat with one ship',
      at('stronghold', { ships: shipsOf(4, -3) }),
      besieged(0),
      'Your last ship was sunk in the retreat from Gull Rock.',
    ],
    ['turning for home', at('harbour'), { kind: 'abandon' }, 'You turned for home.'],
  ])('%s loses the voyage', (_, voyage, action, reason) => {
    const ended = after(voyage, action);
    expect(ended).toMatchObject({ step: { kind: 'over' }, gold: 1000 });
    expect(newsInWords(ended)).toEqual([reason]);
    expect([isWon(ended), next(ended)]).toEqual([false, null]);
  });

  const holdings = { gold: 7, stars: 2, relics: relicsOf('prism'), ships: shipsOf(4, -3, -2) };

  test('the score counts stops, stars, relics and gold', () => {
    expect(deedsOf(at('isle', { ...holdings, step: LOST }))).toEqual({
      '1 × stop reached': 100,
      '2 × star': 100,
      '1 × relic': 25,
      'Gold left': 7,
    });
  });

  test('a win adds the fortress and all that came home, and the tier multiplies the whole', () => {
    const scores = tiers.map((_, index) =>
      scoreOf(at('fortress', { ...holdings, tier: tierOf(index + 1), step: { kind: 'over', ending: 'won' } })),
    );
    expect(scores).toEqual(tiers.map(({ scorePercent }) => share(232 + 1000 + 2 * 100 + 50, scorePercent)));
  });
});
