import { expect, test } from 'vitest';
import { describeAbility, summariseAbility, turnRound } from '../../src/ui/duel/ability-words.ts';
import { describeTrait } from '../../src/ui/duel/trait-words.ts';
import { villageContents } from '../../src/ui/raid/village-contents.ts';
import { whyItEnded } from '../../src/ui/raid/words.ts';
import { heroAt, tinyRaid } from '../rules/tiny-raid.ts';

test.each([
  [50, '50% hit of power 30', '50% chance: power 30'],
  [100, 'A plain hit', 'Power 30'],
])('damage with a chance of %i is described with its odds', (chance, summary, description) => {
  const ability = { name: 'Gamble', effects: [{ kind: 'damage', target: 'foe', power: 30, chance }] };
  expect([summariseAbility(ability), describeAbility(ability)]).toEqual([summary, description]);
});

const blow = (power) => ({ kind: 'damage', target: 'foe', power });
const brief = (kind) => ({ kind, target: 'foe', turns: 1, percent: 8 });

test.each([
  [[blow(9), blow(9), blow(9)], '3 hits', '3 hits of power 9'],
  [[blow(9), blow(20)], '2 hits', 'Power 9, power 20'],
  [[brief('burn')], 'Burn on foe', 'Burn on foe for 1 turn (loses 8% health)'],
  [[brief('paralysis')], 'Paralysis on foe', 'Paralysis on foe for 1 turn (8% to lose it)'],
])('repeated blows and short statuses are described as they are (%#)', (effects, summary, description) => {
  expect([summariseAbility({ effects }), describeAbility({ effects })]).toEqual([summary, description]);
});

test.each([
  [{ when: 'is-hit', effects: [blow(5)] }, 'When it is hit: a hit of power 5'],
  [
    { when: 'turn-ends', once: true, ifSelf: 'wounded', effects: [{ kind: 'retreat', target: 'self' }] },
    'Once, after its turn, if at half health or less: switches out free',
  ],
  [
    { when: 'knocks-out', ifFoe: 'burn', effects: [{ kind: 'heal', target: 'own-team', percent: 4 }] },
    'When a foe falls, if that foe was burning: heals own team 4%',
  ],
])('a trait is described from its data (%#)', (trait, description) => {
  expect(describeTrait(trait)).toBe(description);
});

test.each([
  ['Foe attack −35%, thorns on self', 'Your attack −35%, thorns on itself'],
  ['×2 if foe is burning, poison on foe’s team', '×2 if you are burning, poison on your team'],
  [
    'When a foe falls, if that foe was burning: burn on foe',
    'When one of yours falls, if that one was burning: burn on you',
  ],
])('a foe’s words are turned to face the player (%#)', (words, turned) => {
  expect(turnRound(words)).toBe(turned);
});

test('the Queen’s two markers lie where her volley and her Eagle Arrow fall', () => {
  const raid = tinyRaid([], { hero: 'queen', rules: 'siege' });
  const { markers } = villageContents(raid.view());
  const blastOf = (kind) => {
    raid.order({ kind });
    const { row, column, reach } = raid.wait(40).find((event) => event.kind === 'blast').area;
    return { row: row - reach, column: column - reach, rows: 2 * reach + 1, columns: 2 * reach + 1 };
  };
  expect(markers).toMatchObject([blastOf('attack'), blastOf('special')]);
  expect(villageContents(raid.view()).markers).toHaveLength(1);
});

test('a lost raid says whether time ran out or everyone fell', () => {
  const idle = tinyRaid([['hut', 5, 5]], { alter: (figures) => Object.assign(figures, { timeLimit: 5 }) });
  const doomed = tinyRaid([['cannon', 5, 5]], {
    alter(figures) {
      heroAt(5, 3)(figures);
      figures.army = {};
    },
  });
  for (const raid of [idle, doomed]) raid.wait(400);
  expect([idle, doomed].map((raid) => whyItEnded(raid.view()))).toEqual([
    'Time ran out, with 2 buildings still standing.',
    'Your hero and every troop fell, with 2 buildings still standing.',
  ]);
});
