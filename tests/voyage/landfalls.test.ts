// Sailing, and the stops that have no battle.
import { describe, expect, test } from 'vitest';
import { EVENTS } from '../../src/series/voyage/content/content.ts';
import { viewVoyage } from '../../src/series/voyage/view.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import {
  at,
  boundFor,
  FIRE,
  idsOf,
  LEAVE,
  mate,
  offersOf,
  pitted,
  SAIL,
  seeds,
  shipsOf,
  take,
  termRelic,
  WATER,
} from './tiny-voyage.ts';

const crew = [mate(FIRE, 100), mate(WATER, 60)];

describe('sailing', () => {
  test('heals nothing, unless the terms say so', () => {
    const wounded = { crew: [mate(FIRE, 80), mate(WATER, 3)] };
    expect(at('isle', wounded).crew).toEqual(wounded.crew);
    expect(at('isle', { ...wounded, relics: [termRelic('restPercent', 5)] }).crew).toEqual([
      mate(FIRE, 75),
      mate(WATER),
    ]);
  });

  test('from port may be to any stop of the first leg', () => {
    expect(next(boundFor('cove')).choices).toEqual([SAIL, { kind: 'sail', lane: 1 }]);
  });

  test.each([
    ['a stop that this one does not lead to', boundFor('isle', { route: [0] }), { kind: 'sail', lane: 1 }],
    ['staying in port', boundFor('isle'), LEAVE],
    ['sailing away from a battle', at('isle'), SAIL],
    ['leaving a cove unused', at('cove'), LEAVE],
    ['leaving an event unanswered', at('unknown'), LEAVE],
    ['an option that is not there', at('cove'), take(2)],
    ['replacing a mate for no recruit', at('cove'), take(0, 0)],
    ['one fighter twice in a Pit', at('pit'), { kind: 'wager', order: [0, 0, 1] }],
  ])('%s is not on offer', (_, voyage, choice) => expect(() => after(voyage, choice)).toThrow('is not on offer'));

  test('an outcome is refused outside a battle', () => {
    expect(() => after(at('harbour'), pitted(0))).toThrow('not in a battle');
  });
});

describe('a cove', () => {
  test('heals and revives, and then the ship sails on', () => {
    const rested = after(at('cove', { crew }), take(0));
    expect(rested).toMatchObject({ crew: [mate(FIRE, 50), mate(WATER, 10)], step: { kind: 'sail' } });
  });

  test('trains in place of healing', () => {
    const training = after(at('cove', { crew }), take(1));
    expect([training.crew, offersOf(training).map(({ kind }) => kind)]).toEqual([
      crew,
      ['upgrade', 'upgrade', 'upgrade'],
    ]);
    expect(after(training, take(0)).step).toEqual({ kind: 'sail' });
  });

  test('heals as the terms say, and revives nobody in training', () => {
    const cove = at('cove', { crew, relics: [termRelic('covePercent', 300), termRelic('trainingPercent', 35)] });
    expect(after(cove, take(0)).crew).toEqual([mate(FIRE), mate(WATER)]);
    expect(after(cove, take(1)).crew).toEqual([mate(FIRE, 100), mate(WATER, 25)]);
  });
});

describe('a harbour', () => {
  const inNeed = { crew, ships: shipsOf([4, 2], -3, 2) };
  const harbour = at('harbour', inNeed);
  const placeOf = (kind) => offersOf(harbour).findIndex((change) => change.kind === kind);
  const WARES = [
    ['health', 10, ({ crew }) => crew[0].wounds < 100 && crew[1].wounds < 60],
    ['hull', 20, ({ ships }) => ships[0].damage === 0],
    ['raise-ship', 30, ({ ships }) => ships[1].damage === 0],
    ['upgrade', 40, ({ crew }) => crew.some(({ upgrades }) => upgrades.length === 1)],
    ['relic', 50, ({ relics }) => relics.length === 1],
    ['recruit', 60, ({ crew }) => crew.length === 3],
  ];

  test.each(WARES)('sells %s once, for %i gold, and stays open', (kind, price, isDelivered) => {
    const voyage = after(harbour, take(placeOf(kind)));
    expect([isDelivered(harbour), isDelivered(voyage), voyage.gold]).toEqual([false, true, 100 - price]);
    expect(voyage.step).toEqual({ kind: 'harbour', options: harbour.step.options.toSpliced(placeOf(kind), 1) });
  });

  test.each(WARES)('gives no credit for %s', (kind, gold) => {
    expect(after({ ...harbour, gold }, take(placeOf(kind))).gold).toBe(0);
    expect(() => after({ ...harbour, gold: gold - 1 }, take(placeOf(kind)))).toThrow('is not on offer');
  });

  test('charges what the terms say, as the view shows', () => {
    const cheap = { ...harbour, relics: [termRelic('pricePercent', 50)] };
    expect(viewVoyage(cheap).options[0].changes[0]).toEqual({ kind: 'gold', amount: -5 });
    expect(after(cheap, take(0)).gold).toBe(95);
  });

  test('can be left with an empty purse', () => {
    expect(next({ ...harbour, gold: 0 }).choices).toEqual([LEAVE]);
    expect(after({ ...harbour, gold: 0 }, LEAVE).step).toEqual({ kind: 'sail' });
  });
});

describe('an unknown stop', () => {
  const later = new Array(20).fill('cove');

  test('hides what lurks there', () => expect(viewVoyage(boundFor('unknown')).ahead[0][0].foes).toEqual([]));

  test('has an event that the voyage has not met', () => {
    const [unmet, ...met] = idsOf(EVENTS);
    expect(at('unknown', { later, events: met })).toMatchObject({
      step: { event: { id: unmet } },
      events: [...met, unmet],
    });
  });

  test('has an event even when all have been met', () => {
    expect(at('unknown', { events: idsOf(EVENTS) }).step.kind).toBe('event');
  });

  test('has no event whose promise would fall due after the last boss', () => {
    const met = seeds(100).map((seed) => at('unknown', { seed }).step.options);
    expect(met.flat().flatMap(({ changes }) => changes.filter(({ kind }) => kind === 'later'))).toEqual([]);
  });

  test.each(EVENTS)('at $name has a choice for a crew with nothing', ({ id }) => {
    const events = idsOf(EVENTS).filter((other) => other !== id);
    const voyage = at('unknown', { later, events, gold: 0, crew: [mate(FIRE, 99)], ships: shipsOf([2, 1]) });
    expect([voyage.step.event.id, next(voyage).choices.length > 0]).toEqual([id, true]);
  });

  test('gives gold on arrival, where the terms say so', () => {
    const relics = [termRelic('unknownGold', 35)];
    expect(['unknown', 'cove'].map((kind) => at(kind, { relics }).gold)).toEqual([135, 100]);
  });
});
