import { CELLS, spread, UNREACHED } from '../../ecs/raid/distance-field.ts';
import { type Figures, isBuilding } from '../../ecs/raid/figures.ts';
import { COLUMNS, isOnBorder, type Spot, spotAt } from '../../ecs/raid/grid.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';
import { groundCosts, type Structure } from '../../ecs/raid/village.ts';

/** What a wall on the way costs, in steps. */
const WALL_STEPS = 20;

export interface Place {
  row: number;
  column: number;
}

export function spotOfPlace({ row, column }: Place): Spot {
  return [row, column];
}

export function squaredGap([row, column]: Spot, place: Place): number {
  return (row - place.row) ** 2 + (column - place.column) ** 2;
}

export function standingBuildings({ structures }: RaidView): StructureView[] {
  return structures.filter(({ kind, health }) => health > 0 && isBuilding(kind));
}

/** Every cell that troops can land on. */
export function borderOf({ outline }: Figures): Spot[] {
  return Array.from({ length: CELLS }, (_, cell) => spotAt(cell)).filter((spot) => isOnBorder(outline, ...spot));
}

/** By cell: the steps to it from a place, round the pools and round or through the walls among `structures`. */
export function stepsFrom(from: Place, structures: Structure[], figures: Figures): Int32Array {
  const stepCosts = groundCosts(structures, figures);
  for (const { kind, row, column } of structures) if (kind === 'wall') stepCosts[row * COLUMNS + column] = WALL_STEPS;
  const field = new Int32Array(CELLS).fill(UNREACHED);
  field[from.row * COLUMNS + from.column] = 0;
  return spread(field, stepCosts);
}
