import { expect, test } from 'vitest';
import { describeAbility, summariseAbility } from '../../src/ui/duel/ability-words.ts';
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
