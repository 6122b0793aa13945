import { describe, expect, test } from 'vitest';
import { MAX_TRAITS } from '../../src/ecs/duel/trait.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { read } from '../../src/ecs/schema.ts';
import { altered } from '../../src/series/voyage/alterations.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { RELICS, ROSTER } from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { newMate } from '../../src/series/voyage/draw/offers.ts';
import { alterationsFor, SCHEMAS, termsOf } from '../../src/series/voyage/modifiers.ts';
import { SUBJECTS } from '../../src/series/voyage/relic.ts';
import { tierOf } from '../../src/series/voyage/start.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { outcomeOf } from './playing.ts';
import { at, builtInRelics, fresh, hunted, relic, seeds, termRelic, trait } from './tiny-voyage.ts';

const STOPS = { duel: 'isle', fleet: 'blockade', raid: 'stronghold' };
const NAMED = { fleet: /at sea/i, raid: /Siege/ };
const MATES = ROSTER.monsters.map((species) => newMate(fresh(1), species));
const fallible = MATES.findLast(({ species }) => species.abilities.some(({ accuracy }) => accuracy < 100));
const ARRIVALS = Object.fromEntries(
  Object.entries(STOPS).map(([game, kind]) => [game, at(kind, { crew: [MATES[0], MATES[5], fallible] })]),
);

/** `battleOf` puts a setup through its game's own check, which throws on a bad one and drops a field that is unknown. */
function subjectWith(subject, relics, changes) {
  const voyage = { ...(ARRIVALS[subject] ?? ARRIVALS.duel), relics, ...changes };
  return subject === 'voyage' ? termsOf(voyage) : battleOf(voyage).setup;
}

test.each([
  [{ at: 'a.0.n', add: 2 }, [3, 2]],
  [{ at: 'a.*.n', percent: 150, add: 1 }, [3, 4]],
  [{ at: 'a.*.n', add: 5, atMost: 6 }, [6, 6]],
  [{ at: 'a.*.n', where: 2, set: 9 }, [1, 9]],
  [{ at: 'a.kind=odd.n', set: 7 }, [7, 2]],
  [{ at: 'a', append: { n: 5 } }, [1, 2, 5]],
  [{ at: 'b.*.n', add: 1 }, [1, 2]],
])('the alteration %j gives %j', (alteration, figures) => {
  const value = { a: [{ kind: 'odd', n: 1 }, { n: 2 }] };
  expect(altered(value, [alteration]).a.map(({ n }) => n)).toEqual(figures);
});

describe.each(RELICS)('$name', (each) => {
  test('changes a battle or a term at each place that it alters', () => {
    for (const alteration of each.alters)
      expect(subjectWith(alteration.in, [relic('part', alteration)]), alteration.at).not.toEqual(
        subjectWith(alteration.in, []),
      );
  });

  test('says so if it changes a Hunt or a Siege, and not otherwise', () => {
    for (const [game, name] of Object.entries(NAMED))
      expect(
        each.alters.some((alteration) => alteration.in === game),
        game,
      ).toBe(name.test(each.text));
  });
});

test('one that alters the crew’s first abilities works for every monster', () => {
  const relics = RELICS.filter(({ alters }) => alters.some(({ at }) => at.startsWith('teams.0.*.abilities.0')));
  expect(relics).not.toEqual([]);
  for (const each of relics)
    for (const mate of MATES)
      expect(subjectWith('duel', [each], { crew: [mate] }).teams[0], each.id).not.toEqual([mate.species]);
});

test('a hoard that gives more traits than a Duel takes leaves out the latest', () => {
  const names = seeds(MAX_TRAITS + 1).map((place) => `Charm ${place}`);
  const relics = names.map((name) => relic(name, { in: 'duel', at: 'teams.0.*.traits', append: trait(name) }));
  const [[{ traits }]] = battleOf(at('isle', { relics })).setup.teams;
  expect(traits.map(({ name }) => name)).toEqual(names.slice(0, -1));
});

test('an alteration that would break a limit of the game is left out, and the others are made', () => {
  const drum = relic(
    'drum',
    { in: 'raid', at: 'figures.units.barbarian.speed', add: 99 },
    { in: 'raid', at: 'figures.army.archer', add: 1 },
  );
  const [plain, { figures }] = [[], [drum]].map((relics) => subjectWith('raid', relics));
  expect([figures.units, figures.army.archer]).toEqual([plain.figures.units, 4]);
  expect(subjectWith('voyage', [termRelic('offers', -1)]).offers).toBe(3);
});

test('no dozen of today’s, on the top tier, breaks a limit', () => {
  for (const seed of seeds(60)) {
    const relics = createRandom(seed).shuffle(RELICS).slice(0, 12);
    const holdings = { tier: tierOf(FIGURES.tiers.length), relics };
    for (const subject of SUBJECTS) {
      const withAll = altered(subjectWith(subject, []), alterationsFor(subject, holdings));
      expect(read(SCHEMAS[subject], withAll, 'It').reason, `seed ${seed}`).toBeUndefined();
    }
  }
});

describe('all of them at once', () => {
  const ALL = builtInRelics();

  test.each([[ALL], [ALL.toReversed()]])('give battles that can be played to the end (%#)', (relics) => {
    for (const voyage of Object.values(ARRIVALS))
      expect(outcomeOf(battleOf({ ...voyage, relics, tier: tierOf(FIGURES.tiers.length) }))).not.toBeNull();
  });

  test('suit every monster', () => {
    for (const mate of MATES)
      for (const game of Object.keys(STOPS)) expect(() => subjectWith(game, ALL, { crew: [mate] })).not.toThrow();
  });

  test('leave no relic to offer, so the ship sails on', () => {
    expect(after(at('blockade', { relics: ALL }), hunted([0, 0, 0])).step).toEqual({ kind: 'sail' });
  });
});
