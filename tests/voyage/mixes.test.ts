// Battles with any mix of today's relics, upgrades, foes and hardships.
import fc from 'fast-check';
import { test } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { ROSTER } from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { drawRecruit } from '../../src/series/voyage/draw/offers.ts';
import { MAX_UPGRADES } from '../../src/series/voyage/mate.ts';
import { expectTrueButton, expectTrueIntent, expectTrueThreat, forEachMove } from '../rules/duel-promises.ts';
import { outcomeOf } from './playing.ts';
import { at, builtInRelics, fresh, shipsOf } from './tiny-voyage.ts';

/** The battle at a stop of today's charts that has `field`, with the rest of its approach left out. */
function battles(field) {
  return fc
    .record({
      seed: fc.nat(),
      tier: fc.integer({ min: 1, max: FIGURES.tiers.length }),
      relics: fc.shuffledSubarray(builtInRelics()),
      monsters: fc.shuffledSubarray(ROSTER.monsters, { minLength: 1, maxLength: 3 }),
      ships: fc.array(fc.integer({ min: 2, max: 5 }), { minLength: 1, maxLength: 5 }),
      isBoss: fc.boolean(),
    })
    .map(({ seed, tier, relics, monsters, ships, isBoss }) => {
      const start = fresh(seed, { tier });
      const random = createRandom(seed);
      const crew = monsters.map((species) => drawRecruit(start, species, random.below(MAX_UPGRADES + 1), random));
      const fitting = start.chart
        .flat()
        .filter((stop) => stop[field] && stop[field].length !== 0 && stop.kind !== 'unknown');
      const { hunt, siege, ...stop } = random.pick(fitting.filter(({ kind }) => !isBoss || kind === 'boss'));
      const place = { ...stop, leads: [0], [field]: { hunt, siege, ...stop }[field] };
      return battleOf(
        at(place, { seed, tier: start.tier, rules: start.rules, relics, crew, ships: shipsOf(...ships) }),
      );
    });
}

const DUELS = battles('foes').map(({ setup }) => setup);

/** A forecast takes no account of luck, so these have none. */
const LUCKLESS = DUELS.map((setup) =>
  JSON.parse(JSON.stringify(setup, (key, value) => (key === 'chance' || key === 'accuracy' ? undefined : value))),
);

test.each([
  ['Duel', 'foes', 40],
  ['Hunt', 'hunt', 40],
  ['Siege', 'siege', 6],
])('a %s ends', (_, field, numRuns) => {
  const property = fc.property(battles(field), (battle) => outcomeOf(battle) !== null);
  fc.assert(property, { seed: 2026, numRuns, endOnFailure: true });
});

test('the number on a button is what the hit deals', () => forEachMove(LUCKLESS, expectTrueButton));

test('a foe makes the move that it showed', () => forEachMove(DUELS, expectTrueIntent));

test('the threat shown on a choice is what then lands', () => forEachMove(LUCKLESS, expectTrueThreat));
