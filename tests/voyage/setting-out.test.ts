import { describe, expect, test } from 'vitest';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { RELICS, ROSTER, VESSELS } from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { DAILY_UNLOCKS, tierOf } from '../../src/series/voyage/start.ts';
import { FEATS, joinUnlocks, unlocksFrom } from '../../src/series/voyage/unlocks.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import {
  ABANDON,
  at,
  atLastBoss,
  boundFor,
  duelled,
  FIRE,
  fresh,
  GRASS,
  idsOf,
  mate,
  offersOf,
  relic,
  reloaded,
  STONE,
  seeds,
  shipsOf,
  take,
  WATER,
} from './tiny-voyage.ts';

const NOTHING = { feats: [], mates: [] };
const firstMatesOf = (voyage) => offersOf(voyage).map(({ mate }) => mate.species);

describe('the muster', () => {
  test('offers a newcomer three monsters of different types, and one must be taken', () => {
    for (const seed of seeds(20)) {
      const voyage = fresh(seed, { unlocks: NOTHING });
      expect(next(voyage).choices).toEqual([take(0), take(1), take(2)]);
      expect(new Set(firstMatesOf(voyage).map(({ type }) => type)).size).toBe(3);
    }
  });

  test('also offers each monster that has been recruited, once', () => {
    const drawn = idsOf(firstMatesOf(fresh(1, { unlocks: NOTHING })));
    const opened = idsOf(ROSTER.monsters).find((id) => !drawn.includes(id));
    const unlocks = { feats: [], mates: [drawn[1], opened, 'long-gone'] };
    expect(idsOf(firstMatesOf(fresh(1, { unlocks })))).toEqual([...drawn, opened]);
  });

  test.each(VESSELS)(
    'in the $name gives its ships, and the first mate joins unhurt and for nothing',
    ({ id, ships }) => {
      const start = reloaded(fresh(1, { vessel: id }));
      const crew = [{ species: firstMatesOf(start)[0], wounds: 0, upgrades: [] }];
      expect(reloaded(after(start, take(0)))).toMatchObject({
        vessel: { id },
        ships: shipsOf(...ships),
        gold: start.gold,
        crew,
      });
    },
  );
});

describe('the tiers', () => {
  const tiers = FIGURES.tiers.map((_, index) => tierOf(index + 1));

  test('are eight, of which Breeze, Gale and Tempest come first', () => {
    expect([tiers.length, ...tiers.slice(0, 3).map(({ name }) => name)]).toEqual([8, 'Breeze', 'Gale', 'Tempest']);
  });

  test('each add one named hardship to those before, and score more', () => {
    expect(tiers[0].hardships).toEqual([]);
    for (const [below, { hardships, scorePercent }] of tiers.slice(1).entries()) {
      expect(hardships).toEqual([...tiers[below].hardships, FIGURES.tiers[below + 1].hardship]);
      expect(scorePercent).toBeGreaterThan(tiers[below].scorePercent);
    }
    expect(new Set(tiers[7].hardships.map(({ name }) => name)).size).toBe(7);
  });

  test('lay their hardships on a battle before the relics', () => {
    const onFoes = (change) => relic('Hides', { in: 'duel', at: 'teams.1.*.health', ...change });
    const tier = { ...tiers[1], hardships: [onFoes({ percent: 200 })] };
    expect(battleOf(at('isle', { tier, relics: [onFoes({ add: 1 })] })).setup.teams[1][0].health).toBe(201);
  });
});

describe('a feat', () => {
  const past = (...stops) => boundFor(stops[0], { later: stops.slice(1), route: stops.map(() => 0) });
  const evolved = (...ids) => ({ crew: ids.map((id) => mate(id, 0, { isEvolved: true })) });

  test.each([
    [[], past('elite', 'elite', 'isle')],
    [[], after(at('boss'), duelled([0, 0], { winner: 1 }))],
    [[], after(at('boss'), ABANDON)],
    [[], boundFor('isle', evolved(FIRE, WATER))],
    [['first-boss'], after(at('boss'), duelled([1, 1]))],
    [['first-boss'], after(past('boss'), ABANDON)],
    [['first-boss', 'second-boss'], past('boss', 'boss')],
    [['three-elites'], past('elite', 'elite', 'elite')],
    [['evolved-crew'], boundFor('isle', evolved(FIRE, WATER, GRASS))],
    [['first-boss', 'win'], after(atLastBoss(), duelled([1, 1]))],
  ])('of %j is earned by what lies behind the ship (%#)', (feats, voyage) => {
    expect(unlocksFrom(voyage).feats).toEqual(feats);
  });

  test('is kept from one voyage to the next, with the recruits', () => {
    const voyages = [past('boss'), { ...past('boss'), recruited: [STONE] }];
    expect(joinUnlocks(voyages.map(unlocksFrom))).toEqual({ feats: ['first-boss'], mates: [STONE] });
  });

  test.each(Object.keys(FEATS))('%s opens its own relics, and changes nothing else in a new voyage', (feat) => {
    const lockedRelics = idsOf(RELICS.filter((each) => each.feat && each.feat !== feat));
    expect(fresh(1, { unlocks: { ...NOTHING, feats: [feat] } })).toEqual({
      ...fresh(1, { unlocks: NOTHING }),
      lockedRelics,
    });
    expect([...RELICS, ...VESSELS].some((each) => each.feat === feat)).toBe(true);
  });
});

test('today’s voyage has every relic, and only the first mates that its seed draws', () => {
  expect(fresh(1, { unlocks: DAILY_UNLOCKS })).toEqual({ ...fresh(1, { unlocks: NOTHING }), lockedRelics: [] });
});
