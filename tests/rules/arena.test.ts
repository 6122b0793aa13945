import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import examples from '../../src/data/arena-examples.json';
import { battle, Monster, MonsterType, Team } from '../../src/index.ts';

const CASES = readFileSync('tests/fixtures/arena-cases.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const team = (name, ...monsters) => ({
  name,
  monsters: monsters.map(([name, health, attack, type]) => ({ name, health, attack, type })),
});
const asObjects = ({ name, monsters }) =>
  new Team(
    name,
    monsters.map((each) => new Monster(each.name, each.health, each.attack, each.type)),
  );

test('there are thirty known battles', () => expect(CASES).toHaveLength(30));

test.each(CASES)('known battle %# matches to the character', ({ battle: { teams, rules }, log }) => {
  expect(battle(...teams, { rules })).toEqual(log);
  expect(battle(...teams.map(asObjects), { rules })).toEqual(log);
});

test('the rules default to basic without types, and to smart with them', () => {
  expect(battle(...CASES[0].battle.teams)).toEqual(CASES[0].log);
  expect(battle(...CASES[3].battle.teams)).toEqual(CASES[3].log);
});

test('smart agrees with a scan of the team at every attack', () => {
  const type = fc.constantFrom(undefined, ...Object.values(MonsterType));
  const monsters = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 6 }), type), {
    minLength: 1,
    maxLength: 12,
  });
  const property = fc.property(monsters, monsters, (...sides) => {
    const teams = sides.map((side, seat) =>
      team(`T${seat}`, ...side.map((stats, place) => [`M${seat}.${place}`, ...stats])),
    );
    const [, ...lines] = battle(...teams, { rules: 'smart' });
    const scanned = teams.map(asObjects);
    for (const [turn, line] of lines.slice(0, -1).entries()) {
      const defender = scanned[1 - (turn % 2)].getFirstAlive();
      const living = scanned[turn % 2].monsters.filter(({ health }) => health > 0);
      const attacker = living.reduce((best, each) =>
        each.calculateDamage(defender) > best.calculateDamage(defender) ? each : best,
      );
      expect(line).toContain(
        `${attacker.name} attacks ${defender.name} for ${attacker.calculateDamage(defender)} damage`,
      );
      defender.takeDamage(attacker.calculateDamage(defender));
    }
    expect(lines.at(-1)).toBe(`Battle ends: ${scanned.find((each) => !each.isDefeated()).name} wins!`);
  });
  fc.assert(property, { seed: 3 });
});

describe('an extended chart', () => {
  test('adds types, keeps the rest, and rounds exactly', () => {
    const log = battle(team('A', ['Floe', 1, 100, 'ice']), team('B', ['Ember', 99, 1, 'Fire']), {
      chart: { Ice: { Fire: 0.29 } },
    });
    expect(log.slice(1, 3)).toEqual([
      'Floe attacks Ember for 29 damage (Not very effective...). Ember has 70 HP remaining.',
      'Ember attacks Floe for 1 damage. Floe is eliminated!',
    ]);
  });

  test('ends in a draw once neither side can do damage', () => {
    const chart = { Ghost: { Ghost: 0 } };
    expect(
      battle(team('A', ['Boo', 9, 9, 'Ghost']), team('B', ['Imp', 1, 1], ['Wisp', 9, 9, 'Ghost']), { chart }),
    ).toEqual(['Battle begins: A vs B', 'Boo attacks Imp for 9 damage. Imp is eliminated!', 'Battle ends: draw!']);
  });
});

describe('limits', () => {
  const tough = (health) => team('A', ['Rock', health, 1]);

  test('a million attacks are allowed, and one more is refused with nothing changed', () => {
    expect(battle(tough(500_000), tough(500_001))).toHaveLength(1_000_002);
    const teams = [tough(500_001), tough(500_001)].map(asObjects);
    expect(() => battle(...teams)).toThrow('over the limit of 1,000,000 attacks');
    expect(teams[0].monsters[0].health).toBe(500_001);
  });

  test('the largest values stay exact', () => {
    expect(battle(team('A', ['Tide', 1, 1e9, 'Water']), team('B', ['Ember', 1e9, 1, 'Fire']))[1]).toContain(
      'for 2000000000 damage (Super',
    );
  });

  test('a name’s length is counted in characters', () => {
    expect(battle(team('🐉'.repeat(100), ['A', 1, 1]), tough(1)).at(-1)).toContain('🐉 wins!');
  });

  test.each([
    [team('B'), 'team 2 ("B"), monsters must list at least 1.'],
    [
      team('B', ['Imp', 1.5, 1]),
      'team 2 ("B"), monster 1 ("Imp"), health must be a whole number from 1 to 1,000,000,000, not 1.5.',
    ],
    [team('B', ['Imp', 1, -3]), 'monster 1 ("Imp"), attack must be a whole number from 1 to 1,000,000,000, not -3.'],
    [team('B', ['Imp', 1e9 + 1, 1]), 'from 1 to 1,000,000,000, not 1000000001.'],
    [team('B', ['Imp', 0, 1]), 'not 0.'],
    [
      team('B', ['Imp', 1, 1], ['Elf', 1, 1, 'Ice']),
      'team 2 ("B"), monster 2 ("Elf"), type is "Ice", which is not a known type.',
    ],
    [team('B', ['Imp', 1, 1, 'constructor']), 'not a known type'],
    [team('B', ['x'.repeat(101), 1, 1]), 'name is over the limit of 100 characters.'],
    [{ name: 'B', monsters: new Array(100_001) }, 'monsters is over the limit of 100,000.'],
    [undefined, 'team 2 is missing.'],
  ])('a bad team is refused by place (%#)', (bad, message) => {
    expect(() => battle(tough(1), bad)).toThrow(message);
  });
});

describe('the object face', () => {
  test('a monster takes damage down to 0, by the chart', () => {
    const dragon = new Monster('Dragon', 100, 25, MonsterType.FIRE);
    const damages = [MonsterType.GRASS, MonsterType.WATER, undefined].map((type) =>
      dragon.calculateDamage(new Monster('Foe', 1, 1, type)),
    );
    expect(damages).toEqual([50, 12, 25]);
    dragon.takeDamage(99);
    expect(dragon.isAlive()).toBe(true);
    dragon.takeDamage(5);
    expect([dragon.isAlive(), dragon.health]).toEqual([false, 0]);
    expect(() => dragon.takeDamage(-1)).toThrow('The damage must be');
    expect(() => new Monster('Imp', 1, 0.5)).toThrow('attack must be');
  });

  test('a team answers from its living monsters, and with null when it has none', () => {
    const [elements, aquatics] = CASES[3].battle.teams.map(asObjects);
    const best = () => elements.getBestAttacker(aquatics.getFirstAlive());
    expect(best().name).toBe('GrassGolem');
    best().takeDamage(999);
    expect(best().name).toBe('ElectricEel');
    for (const monster of elements.monsters) monster.takeDamage(999);
    expect([best(), elements.getFirstAlive(), elements.isDefeated()]).toEqual([null, null, true]);
  });

  test('a battle wounds Monsters, which fight on as they were left, and leaves plain teams untouched', () => {
    const plain = structuredClone(CASES[0].battle.teams);
    const [heroes, foes] = plain.map(asObjects);
    battle(heroes, foes);
    expect([...heroes.monsters, ...foes.monsters].map(({ health }) => health)).toEqual([24, 80, 0, 0, 0]);
    expect(battle(foes, heroes)).toEqual(['Battle begins: Monsters vs Heroes', 'Battle ends: Heroes wins!']);
    heroes.monsters[0].takeDamage(24);
    expect(battle(heroes, plain[1])[1]).toMatch(/^Griffin attacks Goblin/);
    expect(plain).toEqual(CASES[0].battle.teams);
  });
});

test('the example that promises three endings has them', () => {
  const { teams } = examples.find(({ title }) => title === 'Three ways').battle;
  const winners = ['basic', 'types', 'smart'].map(
    (rules) =>
      battle(...teams, { rules })
        .at(-1)
        .split(' ')[2],
  );
  expect(winners).toEqual(['Reds', 'Blues', 'Reds']);
});
