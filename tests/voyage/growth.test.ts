import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { EVOLUTIONS, RELICS, ROSTER } from '../../src/series/voyage/content/content.ts';
import { drawRecruit, newMate } from '../../src/series/voyage/draw/offers.ts';
import { MAX_UPGRADES } from '../../src/series/voyage/mate.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import {
  boundFor,
  builtInRelics,
  draft,
  FIRE,
  fresh,
  GRASS,
  given,
  idsOf,
  mate,
  offersOf,
  reloaded,
  STONE,
  seeds,
  take,
  termRelic,
  WATER,
} from './tiny-voyage.ts';

const trained = (id, count) =>
  mate(id, 0, { upgrades: seeds(count).map((each) => ({ id: `u${each}`, name: 'Drill' })) });

describe('an upgrade', () => {
  test('is one of three different ones, each for another mate', () => {
    const offers = offersOf(given([draft('upgrade')], { crew: [FIRE, WATER, GRASS].map((id) => mate(id)) }));
    expect(offers.map(({ monster }) => monster).sort()).toEqual([WATER, GRASS, FIRE]);
    expect(new Set(offers.map(({ upgrade }) => upgrade.id)).size).toBe(3);
  });

  test('is one of more, where the terms say so', () => {
    expect(offersOf(given([draft('upgrade')], { relics: [termRelic('offers', 4)] }))).toHaveLength(4);
  });

  test('is not offered to a mate that has its fill, and a draft with nothing to offer is skipped', () => {
    const crew = [trained(FIRE, MAX_UPGRADES), mate(WATER)];
    expect(offersOf(given([draft('upgrade')], { crew })).map(({ monster }) => monster)).toEqual([WATER, WATER, WATER]);
    expect(given([draft('upgrade')], { crew: [crew[0]] }).step).toEqual({ kind: 'sail' });
  });
});

test.each(ROSTER.monsters)('$name evolves at its third upgrade, and only then', (species) => {
  const crew = [newMate(fresh(1), species)];
  let voyage = given(new Array(MAX_UPGRADES).fill(draft('upgrade')), { crew });
  const stages = seeds(MAX_UPGRADES).map(() => {
    voyage = reloaded(after(voyage, take(0)));
    const [
      {
        species: { id, name, sprite },
        isEvolved,
      },
    ] = voyage.crew;
    return { id, name, sprite, isEvolved, isNews: voyage.news.some(({ kind }) => kind === 'evolved') };
  });
  const { name, trait } = EVOLUTIONS.forms[species.id];
  const young = { id: species.id, name: species.name, isEvolved: false, isNews: false };
  const evolved = { id: species.id, name, sprite: `${species.id}-evolved`, isEvolved: true, isNews: false };
  expect(stages).toEqual([young, young, { ...evolved, isNews: true }, evolved, evolved, evolved]);
  expect(voyage.crew[0].species.traits.filter((each) => each.name === trait.name)).toContainEqual(trait);
  expect(name).not.toBe(species.name);
});

describe('a recruit', () => {
  const species = ROSTER.monsters.find(({ id }) => id === STONE);

  test.each([
    [[0], 0, 0],
    [[2], 0, 0],
    [[2, 1], 0, 1],
    [[3, 3, 3], 0, 3],
    [[1, 1, 1], 2, 3],
    [[6, 6, 6], 2, MAX_UPGRADES],
  ])('to a crew with %j upgrades, and %i extra, comes with %i', (counts, extra, count) => {
    const crew = counts.map((each, place) => trained([FIRE, WATER, GRASS][place], each));
    const { upgrades, isEvolved } = drawRecruit(boundFor('isle', { crew }), species, extra, createRandom(1));
    expect([new Set(idsOf(upgrades)).size, isEvolved]).toEqual([count, count >= 3]);
  });

  test('lends its type’s power, which is unlike any other type’s', () => {
    const voyage = fresh(1);
    const effects = new Map(ROSTER.monsters.map((each) => [each.type, newMate(voyage, each).power.effect]));
    expect(new Set(effects.values()).size).toBe(effects.size);
  });
});

describe('a relic', () => {
  const [first, second, ...rest] = builtInRelics();
  const onOffer = (changes) => offersOf(given([draft('relic')], changes)).map(({ relic }) => relic.id);

  test('that is held is not offered again', () => {
    expect(onOffer({ relics: rest }).sort()).toEqual(idsOf([first, second]).sort());
  });

  test('that is locked is not offered', () => {
    expect(onOffer({ lockedRelics: idsOf(RELICS).slice(1) })).toEqual([first.id]);
  });
});
