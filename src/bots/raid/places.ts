import { CELLS } from '../../ecs/raid/distance-field.ts';
import { type Figures, isBuilding } from '../../ecs/raid/figures.ts';
import { isOnBorder, type Spot, spotAt } from '../../ecs/raid/grid.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';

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
