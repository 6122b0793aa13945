import { describe, expect, test } from 'vitest';
import { nextAction, raidEveryVillage } from '../../bench/balance/voyages.ts';
import { createRandom, MAX_SEED } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { FIGURES, ROSTER, STOP_KINDS } from '../../src/series/voyage/figures.ts';
import { ordersOf, winningOrders } from '../../src/series/voyage/pit.ts';
import { readState } from '../../src/series/voyage/read-state.ts';
import { drawSeaChart } from '../../src/series/voyage/sea-chart.ts';
import { dailySeed, isFromOtherEdition, readSeed } from '../../src/series/voyage/seeds.ts';
import { after, isWon, next, startVoyage } from '../../src/series/voyage/voyage.ts';
import {
  at,
  besieged,
  boundFor,
  duelled,
  EEL,
  FIRE,
  GRASS,
  idsOf,
  mate,
  PASS,
  pitted,
  playThrough,
  SAIL,
  sailed,
  seeds,
  shipsOf,
  through,
  WATER,
} from './tiny-voyage.ts';

const reloaded = (voyage) => orThrow(readState(JSON.parse(JSON.stringify(voyage))));

describe('a reload', () => {
  test.each([
    ['easy', 1],
    ['easy', 2],
    ['easy', 3],
    ['hard', 4],
  ])('at every step changes nothing in a voyage that %s plays (seed %i)', (level, seed) => {
    const start = startVoyage(seed, 1 + ((seed - 1) % FIGURES.tiers.length), seed % 2 ? 'king' : 'queen');
    const states = playThrough(start, level);
    expect(states.at(-1).step.kind).toBe('over');
    expect(playThrough(start, level, reloaded)).toEqual(states);
  });

  test('at every step, of every kind, changes nothing on the way to a win', () => {
    const kinds = new Set();
    for (const seed of seeds(12)) {
      const random = createRandom(seed);
      let voyage = startVoyage(seed, 1 + (seed % FIGURES.tiers.length), 'king');
      for (let due = next(voyage); due; due = next(voyage)) {
        const wins = {
          duel: duelled([40, 0, 1]),
          fleet: sailed([1]),
          raid: besieged(2, { fallenMonsters: [0] }),
          arena: pitted(0),
        };
        const action = due.battle ? wins[due.battle.game] : random.pick(due.choices);
        const copy = reloaded(voyage);
        const following = after(voyage, action);
        expect([copy, next(copy), after(copy, action)]).toEqual([voyage, due, following]);
        kinds.add(voyage.step.kind);
        voyage = following;
      }
      expect([isWon(reloaded(voyage)), voyage.route.length]).toEqual([true, FIGURES.legs.length]);
    }
    expect([...kinds].sort()).toEqual(['arena', 'duel', 'fleet', 'harbour', 'muster', 'pit', 'raid', 'sail', 'spoils']);
  });
});

describe('what is drawn', () => {
  const OTHERWISE = { crew: [mate(GRASS, 9)], ships: shipsOf(-4, 3), gold: 0, stars: 5, hero: 'queen' };
  const spoilsOf = (changes) => after(at('blockade', changes), sailed([])).step.relics;

  test('a battle’s relics do not depend on how it was won, or by whom', () => {
    expect(after(at('blockade', OTHERWISE), sailed([])).step.relics).toEqual(spoilsOf());
    expect(after(at('blockade'), sailed([0, 2])).step.relics).toEqual(spoilsOf());
    expect(after(at('stronghold'), besieged(1)).step).toEqual(after(at('stronghold'), besieged(3)).step);
  });

  test('taking or leaving a recruit does not change the relics', () => {
    const won = after(at('isle'), duelled([1, 1]));
    for (const choice of [PASS, { kind: 'recruit', id: EEL }])
      expect(after(won, choice).step.relics).toEqual(won.step.relics);
  });

  test('a Pit’s relics do not depend on the wager or the order', () => {
    const wagers = next(at('pit')).choices.filter(({ kind }) => kind === 'wager');
    expect(new Set(wagers.map((wager) => String(idsOf(through(at('pit'), wager, pitted(0)).step.relics)))).size).toBe(
      1,
    );
  });

  test('a harbour does not restock', () => {
    const harbour = at('harbour');
    const [bought, ...rest] = harbour.step.relics;
    expect(at('harbour', OTHERWISE).step.relics).toEqual([bought, ...rest]);
    expect(through(harbour, { kind: 'relic', id: bought.id }, { kind: 'recruit', id: EEL }).step.relics).toEqual(rest);
  });

  test('a village and a match’s seed do not depend on who comes', () => {
    const [one, other] = [{}, OTHERWISE].map((changes) => battleOf(at('stronghold', changes)));
    expect([one.seed, one.setup.village]).toEqual([other.seed, other.setup.village]);
  });

  test('a stop is the same by either way there', () => {
    const [one, other] = [0, 1].map((lane) => after(boundFor('isle', { route: [lane] }), SAIL));
    expect(battleOf(one)).toEqual(battleOf(other));
    expect(battleOf(after(one, sailed([])))).toEqual(battleOf(after(other, sailed([]))));
  });

  test('another seed or another stop has other spoils', () => {
    expect(spoilsOf({ seed: 2 })).not.toEqual(spoilsOf());
    const [one, other] = [0, 1].map((lane) => through(boundFor('isle'), { kind: 'sail', lane }, duelled([1, 1])));
    expect(one.step.relics).not.toEqual(other.step.relics);
  });
});

describe('a chart', () => {
  const charts = [...seeds(300), MAX_SEED].map(drawSeaChart);

  test('has a way into and out of every stop, and ends at its one fortress', () => {
    for (const chart of charts) {
      const reached = chart.map((leg) => [...new Set(leg.flatMap(({ leads }) => leads))].sort());
      expect(reached).toEqual([...chart.slice(1).map((leg) => [...leg.keys()]), []]);
      expect(chart.flat().filter(({ leads }) => leads.length === 0)).toEqual(chart.at(-1));
      expect(chart.flat().filter(({ kind }) => kind === 'fortress')).toEqual([chart.at(-1).at(-1)]);
      expect(chart.at(-1)).toHaveLength(1);
    }
  });

  test('branches, has every kind of stop, and names no two alike', () => {
    for (const stops of charts.map((chart) => chart.flat())) {
      expect(stops.some(({ leads }) => leads.length > 1)).toBe(true);
      expect(new Set(stops.map(({ kind }) => kind))).toEqual(new Set(STOP_KINDS));
      expect(new Set(stops.map(({ name }) => name)).size).toBe(stops.length);
    }
  });

  test('is its seed’s own, on every tier and with either hero', () => {
    expect(new Set(charts.map((chart) => JSON.stringify(chart))).size).toBe(charts.length);
    expect(startVoyage(7, FIGURES.tiers.length, 'queen').chart).toEqual(startVoyage(7, 1, 'king').chart);
  });

  test('has no village on which one ship and one wounded monster cannot win a star', () => {
    expect(Math.min(...raidEveryVillage({ level: 'hard', tier: 1, budget: 50 }, 1))).toBeGreaterThan(0);
  });
});

describe('a Pit', () => {
  test('has a winning order for any crew, however wounded', () => {
    for (const seed of seeds(150)) {
      const random = createRandom(seed);
      const crew = random
        .shuffle(ROSTER.monsters)
        .slice(0, 1 + (seed % 3))
        .map(({ id, health }) => mate(id, random.pick([0, random.below(health), health - 1])));
      const pit = after(boundFor('pit', { seed, crew }), SAIL);
      expect(winningOrders(pit, pit.step.lineUp), `seed ${seed}`).not.toEqual([]);
    }
  });

  test('is won, when it is fought, by just the orders that were said to win', () => {
    for (const seed of seeds(10)) {
      const pit = at('pit', { seed, crew: [mate(FIRE), mate(WATER), mate(GRASS)] });
      const winners = ordersOf(pit).filter((order) => {
        const staked = after(pit, { kind: 'wager', order, gold: FIGURES.wagers[0] });
        return nextAction(staked, { level: 'easy', tier: 1, budget: 50 }).outcome.winner === 0;
      });
      expect(winners).toEqual(winningOrders(pit, pit.step.lineUp));
      expect(winners.length).toBeLessThan(6);
    }
  });
});

describe('a seed', () => {
  test('of the day changes at midnight UTC, and is what typing that day gives', () => {
    expect(['2026-01-31T00:00:00.000Z', '2026-01-31T23:59:59.999Z', '2026-02-01T00:00:00.000Z'].map(dailySeed)).toEqual(
      [20260131, 20260131, 20260201],
    );
    for (const typed of ['2026-01-31', '2026/01/31', '2026.01.31', '2026-1-31', '20260131'])
      expect(readSeed(typed)).toEqual({ ok: true, value: 20260131 });
  });

  test.each([
    '123456',
    ' 123456\n',
    '0123456',
    '123,456',
    '123 456',
    '123\u202f456',
    '123.456',
    '123’456',
    '１２３４５６',
    '#123456',
    'Seed: 123456',
    'seed=123456',
    'Voyage 123456',
    'chart 123456',
    'https://example.com/isles/#/voyage?seed=123456&tier=2',
    'Skirmish Isles: Voyage 123456, Breeze\nLost at stop 3 of 10. Score 1,025.\nhttps://example.com/#/voyage?seed=123456&tier=1',
  ])('is read from %j', (typed) => expect(readSeed(typed)).toEqual({ ok: true, value: 123456 }));

  test('in a link says when the link is of another edition', () => {
    const link = `https://example.com/#/voyage?seed=7&tier=1&edition=`;
    expect([link + startVoyage(7, 1, 'king').edition, `${link}other`, '7'].map(isFromOtherEdition)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('runs from 0 to the largest that a match takes', () => {
    expect(['0', String(MAX_SEED), String(MAX_SEED + 1)].map((typed) => readSeed(typed).value)).toEqual([
      0,
      MAX_SEED,
      undefined,
    ]);
  });

  test.each([
    '',
    ' ',
    'seed',
    'banana',
    '-5',
    '1.5',
    '12,34',
    '1e3',
    '0x10',
    '12 monkeys',
    '2026-13-45',
    '2026-02-32',
    '?seed=99999999999',
  ])('%j is refused with what a seed is', (typed) =>
    expect(readSeed(typed).reason).toContain('A seed is a whole number from 0 to 4,294,967,295'),
  );
});
