import { describe, expect, test, vi } from 'vitest';
import { reviewMove } from '../../src/bots/duel/coach.ts';
import { Search } from '../../src/bots/duel/search.ts';
import { builtInRules } from '../../src/ecs/duel/setup.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { USUAL_CAMP } from '../../src/ecs/raid/army.ts';
import { TODAYS_RULES } from '../../src/ecs/raid/building-rules.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { MAX_STEPS, stepsOfRaid } from '../../src/ecs/raid/work.ts';
import { resume } from '../../src/ecs/replay.ts';
import { startMatch } from '../../src/index.ts';
import { raidSetup } from '../../src/series/voyage/battles.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { builtInStrongholds, siteOf } from '../../src/series/voyage/stronghold-sites.ts';
import { builtInRelics, FIRE, FORT, fresh, GRASS, mate, shipsOf, WATER } from '../voyage/tiny-voyage.ts';
import { tinyDuel, WAIT } from './tiny-duel.ts';

/** The reason for which a record is refused before its world is even built. */
function refusalUnplayed(game, record) {
  const create = vi.fn(game.create);
  const { reason } = resume({ ...game, create }, record);
  expect(create).not.toHaveBeenCalled();
  return reason;
}

const repeated = (count, command) => new Array(count).fill({ tick: 0, seat: 0, command });

describe('a raid', () => {
  const HALL = { kind: 'town-hall', row: 33, column: 2 };
  const field = (count, kindAt) =>
    Array.from({ length: count }, (_, index) => ({
      kind: kindAt(index),
      row: 1 + Math.floor(index / 37),
      column: 2 + (index % 37),
    }));
  const PRICED = Object.keys(TODAYS_RULES.structures).filter((kind) => TODAYS_RULES.structures[kind].cost > 0);
  const wholeBudget = (kind) => {
    const { cost, rows, columns } = TODAYS_RULES.structures[kind];
    const across = Math.floor(37 / columns);
    return Array.from({ length: Math.floor(TODAYS_RULES.budget / cost) }, (_, index) => ({
      kind,
      row: 1 + rows * Math.floor(index / across),
      column: 2 + columns * (index % across),
    }));
  };
  const siegeOf = (structures) => startMatch('raid', { village: { structures: [HALL, ...structures] } }).record();
  const shareOfLimit = (setup) => {
    const troops = Object.values(setup.figures.army).reduce(
      (total, count) => total + count,
      setup.monsters?.length ?? 0,
    );
    return stepsOfRaid(setup, troops, setup.figures.timeLimit) / MAX_STEPS;
  };

  test.each([
    ['many cannons and troops', 1160, 'cannon', 150, {}],
    ['a few towers that splash the whole map', 20, 'tower', 0, { splash: 40, reload: 1 }],
    ['a sky full of shells', 20, 'mortar', 0, { flight: 100, reload: 1 }],
    ['an army in a field of walls', 1160, 'wall', 100, {}],
  ])('of %s is refused unplayed', (_, count, kind, troops, weapon) => {
    const record = siegeOf([]);
    const { figures, village } = record.setup;
    village.structures.push(...field(count, () => kind));
    Object.assign(figures, { timeLimit: 12_000, army: { barbarian: 50, archer: 50, balloon: 50 } });
    Object.assign(figures.structures[kind].weapon ?? {}, weapon);
    const commands = repeated(troops, { kind: 'deploy', troop: 'barbarian', gate: 1 });
    expect(refusalUnplayed(raid, { ...record, commands, ticks: 12_000 })).toMatch(
      /would take too long.*ticks \(12,000\).*over the limit of 150,000,000/,
    );
  });

  test('with thousands of shells in the air is over the limit within a second', () => {
    const { setup } = siegeOf([]);
    setup.village.structures.push(...field(1000, () => 'mortar'));
    Object.assign(setup.figures.structures.mortar.weapon, { flight: 100, reload: 1, splash: 0 });
    expect(stepsOfRaid(setup, 0, 20)).toBeGreaterThan(MAX_STEPS);
  });

  test.each(PRICED)('on a whole budget spent on the %s needs under half of the limit', (kind) => {
    const { setup } = siegeOf(wholeBudget(kind));
    expect(shareOfLimit(setup)).toBeLessThan(0.5);
  });

  test.each([1, 2, 3])('on level %i needs under half of the limit', (level) => {
    expect(shareOfLimit(startMatch('raid', { level }).record().setup)).toBeLessThan(0.5);
  });

  test.each(builtInStrongholds())(
    'on $name, with every relic and a large fleet, needs under half of the limit',
    (each) => {
      const voyage = {
        ...fresh(1, { tier: FIGURES.tiers.length }),
        crew: [FIRE, WATER, GRASS].map((id) => mate(id)),
        ships: shipsOf(5, 5, 5, 5, 5),
        relics: builtInRelics(),
      };
      const site = siteOf(each.name, { ...FORT, aim: each.isFort ? 'town-hall' : 'vault' }, each, 0);
      expect(shareOfLimit(raidSetup(voyage, site))).toBeLessThan(0.5);
    },
  );

  describe('under Conquest’s table', () => {
    const builtOf = (structures, army, hero = 'king') =>
      startMatch('raid', { village: { format: 2, structures: [HALL, ...structures] }, army, hero }).record();
    const everyTick = (ticks) =>
      Array.from({ length: ticks }, (_, tick) => ({ tick, seat: 0, command: { kind: 'send', to: [33, 2] } }));

    test.each([
      ['through a field of walls', 1100, 'king', 1, 6000],
      ['with a volley that covers the map', 0, 'queen', 40, 1000],
    ])('a hero who is sent in every tick %s is refused unplayed', (_, walls, hero, volleySplash, ticks) => {
      const record = builtOf([], {}, hero);
      record.setup.village.structures.push(...field(walls, () => 'wall'));
      Object.assign(record.setup.figures, { timeLimit: ticks, volleySplash });
      expect(stepsOfRaid(record.setup, 0, ticks)).toBeLessThan(MAX_STEPS);
      expect(refusalUnplayed(raid, { ...record, commands: everyTick(ticks), ticks })).toMatch(
        /would take too long.*errands \([16],000\)/,
      );
    });

    test('a crowd of healers is over the limit where as many archers are not', () => {
      const { setup } = builtOf([], {});
      const stepsWith = (army) => stepsOfRaid({ ...setup, figures: { ...setup.figures, army } }, 100, 6000);
      expect(stepsWith({ barbarian: 50, archer: 50 })).toBeLessThan(MAX_STEPS);
      expect(stepsWith({ barbarian: 50, healer: 50 })).toBeGreaterThan(MAX_STEPS);
    });

    /** The most troops that fit, or the most healers, with the hero sent in every tick until the time is up. */
    const mostSteps = (options, camp) =>
      Math.max(
        ...[{ sapper: camp }, { healer: camp >> 2, archer: camp & 3 }].map((army) => {
          const setup = raid.setup({ ...options, army, hero: 'queen' });
          const troops = Object.values(army).reduce((total, count) => total + count);
          return stepsOfRaid(setup, troops, setup.figures.timeLimit, setup.figures.timeLimit);
        }),
      );

    test.each(PRICED)('any play on a whole budget spent on the %s is within the limit', (kind) => {
      const village = { format: 2, structures: [HALL, ...wholeBudget(kind)] };
      expect(mostSteps({ village }, USUAL_CAMP)).toBeLessThan(MAX_STEPS);
    });

    test.each(CONQUEST.map((entry, index) => ({ ...entry, conquest: index + 1 })))(
      'any play on $name is within the limit',
      ({ conquest, camp }) => expect(mostSteps({ conquest }, camp)).toBeLessThan(MAX_STEPS),
    );
  });

  test('four times as large as a Siege is within the limit', () => {
    const { setup } = siegeOf([]);
    setup.village.structures.push(...field(300, (index) => (index < 50 ? 'tower' : 'wall')));
    expect(stepsOfRaid(setup, 60, setup.figures.timeLimit)).toBeLessThan(MAX_STEPS);
  });
});

describe('a Fleet match on the largest board', () => {
  const match = startMatch('fleet', { size: 50, ships: new Array(30).fill(40) });
  const ships = Array.from({ length: 30 }, (_, column) => ({ at: `A${column + 1}`, facing: 'down' }));
  const shuffled = (times) => ({ ...match.record(), commands: repeated(times, { kind: 'arrange', ships }) });

  test('may be shuffled a thousand times', () => expect(resume(fleet, shuffled(1000)).ok).toBe(true));

  test('is refused unplayed where its ships are moved without end', () => {
    const moved = { ...match.record(), commands: repeated(50_000, { kind: 'place', ship: 0, at: 'A1' }) };
    for (const record of [shuffled(2000), moved])
      expect(refusalUnplayed(fleet, record)).toMatch(/would take too long.*over the limit of 2,000,000/);
  });
});

test('a Hunt is refused unplayed where it is marked without end', () => {
  const record = startMatch('fleet', { hunt: true }).record();
  const commands = repeated(10_001, { kind: 'note', at: ['A1'] });
  expect(refusalUnplayed(fleet, { ...record, commands })).toMatch(/notes are over the limit of 10,000/);
});

test('a duel is reviewed in full for as long as the real storm lets one last, and only glanced at after that', () => {
  const weigh = vi.spyOn(Search.prototype, 'weigh');
  const budgetAt = (view) => {
    reviewMove(view, view.choices[0]);
    return weigh.mock.lastCall[1];
  };
  const { use, view } = tinyDuel();
  const first = budgetAt(view());
  // From this round the storm takes a whole monster from each side, and a side has three.
  const { stormRound, stormPercent } = builtInRules();
  const lastRound = stormRound + 100 / stormPercent + 1;
  while (view().round < lastRound) use(WAIT);
  expect(budgetAt(view())).toBe(first);
  while (view().round < 50) use(WAIT);
  expect(budgetAt(view())).toBeLessThan(first / 50);
});
