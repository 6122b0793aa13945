import { describe, expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import {
  at,
  atLastBoss,
  besieged,
  draft,
  duelled,
  EEL,
  FIRE,
  FORT,
  GRASS,
  given,
  gold,
  HUNT,
  hunted,
  idsOf,
  KITE,
  LEAVE,
  mate,
  offersOf,
  SAIL,
  shipsOf,
  stop,
  take,
  termRelic,
  through,
  WATER,
} from './tiny-voyage.ts';

const setupOf = (voyage) => battleOf(voyage).setup;
const kindsOn = (voyage) => offersOf(voyage).map(({ kind }) => kind);
const FULL_CREW = { crew: [mate(FIRE), mate(WATER), mate(GRASS)] };

describe('a wild isle', () => {
  test('is a Duel against foes with patterns, with a gun for each point of hull', () => {
    const { teams, patterns, first, rules } = setupOf(at('isle', { ships: shipsOf([4, 1], -3, 2) }));
    expect(teams.map(idsOf)).toEqual([
      [FIRE, WATER],
      [KITE, EEL],
    ]);
    expect([patterns, first, rules.guns[0]]).toEqual([[[1], [1]], 0, 50]);
  });

  test('pays its prize, and its wounds go into the next Duel and Siege', () => {
    const { gold, crew } = after(at('isle'), duelled([40, 100]));
    expect([gold, crew]).toEqual([110, [mate(FIRE, 60), mate(WATER)]]);
    expect(setupOf(at('isle', { crew })).wounds[0]).toEqual([60, 0]);
    expect(setupOf(at('stronghold', { crew })).monsters.map(({ wounds }) => wounds)).toEqual([60, 0]);
  });

  test('offers a short crew the beaten, still wounded, and then an upgrade', () => {
    const won = after(at('isle'), duelled([100, 100]));
    const [one, other, stranger] = offersOf(won).map(({ mate }) => mate);
    expect(idsOf([one.species, other.species]).sort()).toEqual([EEL, KITE]);
    expect([one.wounds, stranger.wounds]).toEqual([Math.round(one.species.health / 5), 0]);
    const joined = after(won, take(0));
    expect([joined.crew[2], joined.recruited]).toEqual([one, [one.species.id]]);
    expect(kindsOn(joined)).toEqual(['upgrade', 'upgrade', 'upgrade']);
    expect(after(joined, LEAVE).step).toEqual({ kind: 'sail' });
  });

  test('offers a full crew one of the beaten in an upgrade’s place, for a mate, and never a twin', () => {
    const won = after(at('isle', { crew: [mate(FIRE), mate(WATER), mate(KITE)] }), duelled([1, 1, 1]));
    expect(kindsOn(won)).toEqual(['upgrade', 'upgrade', 'upgrade', 'recruit']);
    expect(next(won).choices).toEqual([take(0), take(1), take(2), take(3, 0), take(3, 1), take(3, 2), LEAVE]);
    const joined = after(won, take(3, 1));
    expect(joined.crew.map(({ species }) => species.id)).toEqual([FIRE, EEL, KITE]);
    expect(newsInWords(joined)).toEqual(['Cordeel joins the crew, in Buoyrus’s place.']);
  });
});

describe('an elite', () => {
  test('gives a choice of three relics', () => {
    const won = after(at('elite', FULL_CREW), duelled([1, 1, 1]));
    expect(kindsOn(won)).toEqual(['relic', 'relic', 'relic']);
    expect(after(won, take(1))).toMatchObject({ relics: [offersOf(won)[1].relic], step: { kind: 'sail' } });
  });

  test('gives upgrades too, where the terms say so', () => {
    const relics = [termRelic('eliteUpgrades', 1)];
    expect(kindsOn(through(at('elite', { ...FULL_CREW, relics }), duelled([1, 1, 1]), LEAVE))).toContain('upgrade');
  });
});

describe('a mate that is knocked out', () => {
  const crew = [mate(FIRE, 100), mate(WATER, 1)];

  test('stays in the crew, down', () => {
    const voyage = after(at('isle'), duelled([0, 99]));
    expect(voyage.crew).toEqual(crew);
    expect(newsInWords(voyage)).toContain('Stovepinch is down, until a cove, a harbour or a boss’s fall.');
  });

  test('fights in no Duel, Siege or Pit', () => {
    expect(idsOf(setupOf(at('isle', { crew })).teams[0])).toEqual([WATER]);
    expect(setupOf(at('stronghold', { crew })).monsters).toMatchObject([{ name: 'Buoyrus' }]);
    expect(at('pit', { crew }).step.fighters.map(({ name }) => name)).not.toContain('Stovepinch');
  });

  test('takes none of the wounds of those that fight on', () => {
    expect(after(at('isle', { crew }), duelled([30])).crew).toEqual([mate(FIRE, 100), mate(WATER, 70)]);
  });

  test('is not revived by healing under sail, or by more health', () => {
    expect(at('isle', { crew, relics: [termRelic('restPercent', 50)] }).crew).toEqual([mate(FIRE, 100), mate(WATER)]);
    expect(given([{ kind: 'stat', stat: 'health', amount: 9 }], { crew }).crew[0].wounds).toBe(109);
  });
});

describe('a boss', () => {
  const armamentsOf = (voyage) => setupOf(voyage).teams[1].map(({ traits }) => traits.map(({ name }) => name));

  test('has its armaments as traits, and its followers have none', () => {
    expect(armamentsOf(atLastBoss())).toEqual([['Mast', 'Hull', 'Keel'], []]);
  });

  test('alone is made stronger by the terms', () => {
    const { teams } = setupOf(atLastBoss({}, { relics: [termRelic('bossPercent', 150)] }));
    expect(teams[1].map(({ health }) => health)).toEqual([150, 100]);
  });

  test.each([
    [0, ['Mast', 'Hull', 'Keel']],
    [2, ['Mast']],
    [4, []],
  ])('loses an armament for each of %i ships that its Hunt silenced', (silenced, left) => {
    expect(armamentsOf(after(atLastBoss({ hunt: HUNT }), hunted([0, 0, 0], { silenced })))[0]).toEqual(left);
  });

  test.each([
    [0, ['Mast', 'Hull', 'Keel'], shipsOf(4, 3, -2)],
    [1, ['Mast', 'Hull'], shipsOf(4, 3, 2)],
    [3, [], shipsOf(4, 3, 2)],
  ])('loses an armament for each of %i stars of its Siege, which pay no gold', (stars, left, ships) => {
    const voyage = after(atLastBoss({ siege: FORT }), besieged(stars));
    expect([armamentsOf(voyage)[0], voyage.ships, voyage.gold]).toEqual([left, ships, 100]);
  });

  test('with both approaches is a Hunt, a Siege and a Duel, with no spoils between', () => {
    const stages = [hunted([0, 0, 0]), besieged(3)];
    const boss = atLastBoss({ hunt: HUNT, siege: FORT });
    const games = [0, 1, 2].map((done) => battleOf(through(boss, ...stages.slice(0, done))).game);
    expect(games).toEqual(['fleet', 'raid', 'duel']);
  });

  test('that is not the last gives its prize, and any harm in that is to the next boss', () => {
    const prize = [gold(40), { kind: 'health', percent: 60, revives: true }, { kind: 'disarm-boss' }, draft('relic')];
    const won = after(at(stop('boss', { prize })), duelled([0, 10]));
    expect(won).toMatchObject({ gold: 140, crew: [mate(FIRE, 40), mate(WATER, 30)], step: { kind: 'spoils' } });
    expect(newsInWords(won)[0]).toBe('Gull Rock has fallen!');
    expect(armamentsOf(through(won, LEAVE, SAIL))[0]).toEqual(['Mast', 'Hull']);
  });
});
