import type { BuildingRules } from '../../../ecs/raid/building-rules.ts';
import type { StructureKind } from '../../../ecs/raid/figures.ts';
import type { Spot } from '../../../ecs/raid/grid.ts';
import { type Structure, structureAt } from '../../../ecs/raid/village.ts';
import { budgetFault, misplacement } from '../../../ecs/raid/village-faults.ts';
import { accept, type Result, refuse } from '../../../ecs/result.ts';
import { capitalised } from '../../controls/words.ts';

export type Tool = StructureKind | 'erase' | 'pan';

/** The cells that a tool would cover. A large structure is centred on the chosen cell. */
export function plotFor(
  tool: Tool,
  [row, column]: Spot,
  rules: BuildingRules,
): { row: number; column: number; rows: number; columns: number } {
  const { rows, columns } = tool === 'erase' || tool === 'pan' ? { rows: 1, columns: 1 } : rules.structures[tool];
  return { row: row - ((rows - 1) >> 1), column: column - ((columns - 1) >> 1), rows, columns };
}

/** The village after one use of a tool. There is only one town hall, so placing it moves it. */
export function withTool(structures: Structure[], tool: Tool, spot: Spot, rules: BuildingRules): Result<Structure[]> {
  const found = structureAt(structures, spot, rules);
  if (tool === 'pan' || ((tool === 'wall' || tool === 'pool') && found?.kind === tool) || (tool === 'erase' && !found))
    return accept(structures);
  if (tool === 'erase') return accept(structures.filter((structure) => structure !== found));
  const { row, column } = plotFor(tool, spot, rules);
  const built = [
    ...structures.filter(({ kind }) => tool !== 'town-hall' || kind !== tool),
    { kind: tool, row, column },
  ];
  const fault = misplacement(built, rules);
  if (fault) return refuse(`${capitalised(fault)}.`);
  return budgetFault(built, rules) ? refuse('There is not enough gold left. Erase something first.') : accept(built);
}

/** The cells of a drag, with no diagonal gaps for raiders to slip through. */
export function cellsBetween([fromRow, fromColumn]: Spot, [toRow, toColumn]: Spot): Spot[] {
  const cells: Spot[] = [[fromRow, fromColumn]];
  for (let [row, column] = [fromRow, fromColumn]; row !== toRow || column !== toColumn; cells.push([row, column])) {
    if (Math.abs(toRow - row) > Math.abs(toColumn - column)) row += Math.sign(toRow - row);
    else column += Math.sign(toColumn - column);
  }
  return cells;
}
