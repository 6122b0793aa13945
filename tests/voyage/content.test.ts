import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chartSprite } from '../../src/scenes/voyage/sprites.ts';
import * as CONTENT from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { evolvedLook } from '../../src/series/voyage/draw/offers.ts';
import { BUILDS } from '../../src/series/voyage/relic.ts';
import { STOP_KINDS } from '../../src/series/voyage/stop.ts';
import { relicSprite, spriteOf } from '../../src/ui/monsters/looks.tsx';
import { eventSprite, PLACES, spriteOfRelic, vesselSprite } from '../../src/ui/voyage/sprites.ts';
import { idsOf } from './tiny-voyage.ts';

const { BOSSES, EVENTS, EVOLUTIONS, RELICS, ROSTER, UPGRADES, VESSELS } = CONTENT;
const namesOf = (items) => items.map(({ name }) => name);
const changesOf = ({ options }) => options.flatMap(({ changes }) => changes);

test('there are at least forty relics, and most are a trigger or a changed rule, not a percentage', () => {
  const percentages = RELICS.filter(({ alters }) => alters.every(({ percent }) => percent));
  expect(RELICS.length).toBeGreaterThanOrEqual(40);
  expect(percentages.length).toBeLessThan(RELICS.length / 2);
});

test.each(BUILDS)('the %s build has several relics and upgrades', (build) => {
  for (const items of [RELICS, UPGRADES])
    expect(items.filter((each) => each.build === build).length).toBeGreaterThan(2);
});

test('there are at least 24 events, of at most 35 words', () => {
  expect(EVENTS.length).toBeGreaterThanOrEqual(24);
  expect(EVENTS.filter(({ text }) => text.split(/\s+/).length > 35)).toEqual([]);
});

test('some options need a type, some need a relic, and some pay off later', () => {
  const needs = EVENTS.flatMap(({ options }) => options.flatMap(({ needs = {} }) => Object.keys(needs)));
  expect(new Set(needs)).toEqual(new Set(['type', 'relic']));
  expect(EVENTS.flatMap(changesOf).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['later', 'arm-boss']));
});

test('there are two bosses for each sea, each with a rule of its own', () => {
  expect(BOSSES.map(({ sea }) => sea).sort()).toEqual([1, 1, 2, 2, 3, 3]);
  const rules = BOSSES.map(({ foes }) => foes[0].species.traits[0].name);
  expect(new Set(rules).size).toBe(6);
});

test('all twenty monsters have an evolved form, and there are four ships', () => {
  expect([Object.keys(EVOLUTIONS.forms).sort(), ROSTER.monsters.length]).toEqual([idsOf(ROSTER.monsters).sort(), 20]);
  expect(VESSELS.map(({ feat }) => Boolean(feat))).toEqual([false, true, true, true]);
});

test('no two things of a kind have one name', () => {
  const monsters = [...ROSTER.monsters, ...Object.values(EVOLUTIONS.forms), ...BOSSES];
  for (const names of [RELICS, UPGRADES, EVENTS, VESSELS, FIGURES.tiers, monsters].map(namesOf))
    expect(names).toEqual([...new Set(names)]);
});

test('every drawing that the content names is there, and is its own', () => {
  const icons = [...JSON.stringify([CONTENT, FIGURES]).matchAll(/"icon":"(.*?)"/g)].map(([, icon]) =>
    relicSprite(icon),
  );
  const own = [
    ...RELICS.map(spriteOfRelic),
    ...EVENTS.map(({ id }) => eventSprite(id)),
    ...VESSELS.map((vessel) => vesselSprite({ vessel })),
    ...STOP_KINDS.filter((kind) => kind !== 'boss').map(chartSprite),
    ...ROSTER.monsters.flatMap(({ id }) => [spriteOf({ id }), spriteOf({ id, ...evolvedLook(id) })]),
    ...BOSSES.flatMap(({ foes }) => foes.map(({ species }) => spriteOf(species))),
    ...FIGURES.seas.map(({ land }) => `sprites/places/${PLACES[land]}.svg`),
    spriteOf({ id: 'undrawn' }),
  ];
  expect([...own, ...icons].filter((sprite) => !existsSync(`public/${sprite}`))).toEqual([]);
  expect(own).toEqual([...new Set(own)]);
});
