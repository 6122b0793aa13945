import fc from 'fast-check';
import { placesTaken } from '../../src/ecs/raid/army.ts';
import { TODAYS_RULES } from '../../src/ecs/raid/building-rules.ts';
import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { sizeOf } from '../../src/ecs/raid/grid.ts';
import { ISLE_SIZES } from '../../src/ecs/raid/isles.ts';
import { LANDS, STRUCTURE_KINDS, TROOPS } from '../../src/ecs/raid/kinds.ts';
import { cellsBetween, withTool } from '../../src/ui/raid/editor/building.ts';

export const HALL = { kind: 'town-hall', row: 17, column: 19 };
export const hero = fc.constantFrom('king', 'queen');

function ring(row, column, reach) {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ].map(([down, across]) => [row + down * reach, column + across * reach]);
  return corners.flatMap((corner, index) => cellsBetween(corner, corners[(index + 1) % 4]));
}

/** Built with the editor's own tools: pieces of `kinds`, some of them shut in by rings of one of the `fences`. */
function builtUnder(rules, hall, kinds, fences) {
  const { rows, columns } = sizeOf(rules.outline);
  const spot = fc.tuple(fc.integer({ min: 1, max: rows - 2 }), fc.integer({ min: 1, max: columns - 2 }));
  const plot = fc.tuple(fc.constantFrom(...kinds), spot, fc.constantFrom([], ...fences));
  return fc.array(plot, { minLength: 4, maxLength: 14 }).map((plots) => {
    const uses = plots.flatMap(([kind, at, [fence, reach]]) => [
      [kind, at],
      ...(fence ? ring(...at, reach) : []).map((each) => [fence, each]),
    ]);
    return uses.reduce((built, [tool, at]) => withTool(built, tool, at, rules).value ?? built, [hall]);
  });
}

const FENCES = [
  ['wall', 1],
  ['wall', 4],
  ['hut', 1],
];

export const villages = fc.record({
  structures: builtUnder(TODAYS_RULES, HALL, ['town-hall', 'hut', 'cannon', 'tower', 'mortar', 'trap'], FENCES),
});

const isleVillages = fc.record({
  format: fc.constant(2),
  rules: fc.constant(ISLE_SIZES.medium),
  land: fc.constantFrom(...LANDS),
  structures: builtUnder(ISLE_SIZES.medium, { ...HALL, row: 12, column: 10 }, STRUCTURE_KINDS, [
    ...FENCES,
    ['pool', 2],
    ['barrel', 1],
  ]),
});

const armies = fc
  .record(Object.fromEntries(TROOPS.map((troop) => [troop, fc.nat(3)])))
  .filter((army) => placesTaken(army) <= ISLE_SIZES.medium.camp);

export const conquestOptions = fc.oneof(
  fc.record({ conquest: fc.integer({ min: 1, max: CONQUEST.length }), hero }),
  fc.record({ village: isleVillages, army: armies, hero }),
);
