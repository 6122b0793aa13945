import fc from 'fast-check';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { builtInRules } from '../../src/ecs/duel/setup.ts';

const ROSTER = builtInRoster();
const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
/** A stored setup has no field that is undefined. */
const asJson = (value) => JSON.parse(JSON.stringify(value));

const target = fc.constantFrom('foe', 'foe-bench', 'foe-team', 'self', 'own-bench', 'own-team');
const condition = sometimes(fc.constantFrom('burn', 'poison', 'paralysis', 'thorns', 'shield', 'wounded'));
const percent = between(1, 60);

function effectsWith(chance) {
  const effect = (kinds, fields) => fc.record({ kind: fc.constantFrom(...kinds.split(' ')), chance, ...fields });
  const blow = effect('damage', {
    target: fc.constantFrom('foe', 'foe', 'foe-bench'),
    power: between(1, 30),
    doubleIf: condition,
    drain: sometimes(percent),
    recoil: sometimes(percent),
  });
  const others = [
    effect('heal shield', { target, percent }),
    effect('burn poison paralysis fuse thorns regrowth attack defence', { target, turns: between(1, 3), percent }),
    effect('trap', { target, turns: between(1, 3) }),
    effect('cleanse dispel', { target }),
    effect('repel retreat even-out'),
  ];
  return fc.array(fc.oneof({ arbitrary: blow, weight: 3 }, ...others), { minLength: 1, maxLength: 4 });
}

/** Setups with any mix of traits, hardiness, guarding and patterns. Without `hasLuck`, no move's effects need dice. */
export function duelsWithTraits({ hasLuck = true, hasPatterns = fc.boolean() } = {}) {
  const effects = effectsWith(hasLuck ? sometimes(percent) : fc.constant(undefined));
  const trait = fc
    .record({
      name: fc.constant('Knack'),
      when: fc.constantFrom('enters', 'hits', 'is-hit', 'guards', 'turn-ends', 'knocks-out', 'falls'),
      ifSelf: condition,
      ifFoe: condition,
      unlessFoe: condition,
      once: fc.boolean(),
      effects,
    })
    .filter(({ when, effects }) => when !== 'enters' || effects.every(({ kind }) => kind !== 'retreat'));
  const ability = fc.record({ name: fc.constant('Trick'), uses: sometimes(between(1, 3)), effects });
  const monster = fc
    .record({
      species: fc.constantFrom(...ROSTER.monsters),
      tricks: fc.tuple(ability, ability, ability),
      traits: fc.array(trait, { maxLength: 6 }),
      hardiness: sometimes(between(0, 90)),
    })
    .map(({ species, tricks, ...more }) => ({ ...species, abilities: [species.abilities[0], ...tricks], ...more }));
  const team = fc.array(monster, { minLength: 1, maxLength: 3 });
  const pattern = fc.array(fc.constantFrom(0, 1, 2, 3, 'switch', 'guard'), { minLength: 1, maxLength: 4 });
  return fc
    .record({
      teams: fc.tuple(team, team),
      first: fc.constantFrom(0, 1),
      guardPercent: fc.option(between(1, 99), { nil: undefined }),
      hasPatterns,
      patterns: fc.tuple(pattern, pattern, pattern),
    })
    .map(({ teams, first, guardPercent, hasPatterns, patterns }) =>
      asJson({
        teams,
        first,
        chart: ROSTER.chart,
        rules: { ...builtInRules(), guardPercent },
        patterns: hasPatterns ? patterns.slice(0, teams[1].length) : undefined,
      }),
    );
}
