import type { BuildingRules } from '../../../ecs/raid/building-rules.ts';
import { type Spot, sizeOf } from '../../../ecs/raid/grid.ts';
import { ISLE_SIZES, type IsleSize } from '../../../ecs/raid/isles.ts';
import { costOf, rulesOf, type Village } from '../../../ecs/raid/village.ts';
import { misplacement } from '../../../ecs/raid/village-faults.ts';
import { accept, type Result, refuse } from '../../../ecs/result.ts';
import { counted } from '../../controls/words.ts';
import { plotFor } from './building.ts';

export const SIZES = Object.keys(ISLE_SIZES) as IsleSize[];

export function middleOf({ outline }: BuildingRules): Spot {
  const { rows, columns } = sizeOf(outline);
  return [(rows - 1) >> 1, columns >> 1];
}

/** Undefined for an isle that came in a file with an outline of its own. */
export function sizeOfIsle(village: Village): IsleSize | undefined {
  return SIZES.find((size) => String(ISLE_SIZES[size].outline) === String(rulesOf(village).outline));
}

/** A new village is of the middle size, whose cells are large enough for a finger without zooming. */
export function newVillage(name: string): Village {
  const rules = ISLE_SIZES.medium;
  const { row, column } = plotFor('town-hall', middleOf(rules), rules);
  return { format: 2, name, structures: [{ kind: 'town-hall', row, column }], rules };
}

/** Moves a village to the middle of another isle. It is refused where anything would have to be left behind. */
export function movedTo(village: Village, size: IsleSize): Result<Village> {
  const rules = ISLE_SIZES[size];
  const [from, to] = [middleOf(rulesOf(village)), middleOf(rules)];
  const structures = village.structures.map(({ kind, row, column }) => ({
    kind,
    row: row + to[0] - from[0],
    column: column + to[1] - from[1],
  }));
  const outside = structures.filter((structure) => misplacement([structure], rules)).length;
  if (outside > 0)
    return refuse(`${counted(outside, 'piece')} would not fit a ${size} isle. Erase the outer ones first.`);
  const excess = costOf(structures, rules) - rules.budget;
  if (excess > 0) return refuse(`A ${size} isle has ${rules.budget} gold. Erase ${excess} gold’s worth first.`);
  const fault = misplacement(structures, rules);
  return fault ? refuse(`On a ${size} isle, ${fault}.`) : accept({ ...village, format: 2, structures, rules });
}
