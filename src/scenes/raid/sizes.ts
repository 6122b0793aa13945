import { isBuilding, type StructureKind } from '../../ecs/raid/figures.ts';
import type { UnitView } from '../../ecs/raid/view.ts';
import type { Structure } from '../../ecs/raid/village.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';

/** Where a sprite stands, as shares of its width and height. */
export const FEET: Point = { x: 0.5, y: 118 / 128 };
/** A plain troop's width in cells, and the fewest pixels that it is ever drawn at. */
const TROOP = { width: 1.55, leastPixels: 32 };
const LARGE_UNITS: Partial<Record<UnitView['kind'], number>> = {
  king: 1.35,
  queen: 1.35,
  monster: 1.3,
  tortoise: 1.35,
  balloon: 1.3,
  healer: 1.1,
};
/** Below this many pixels a cell, buildings of one cell stop shrinking, and larger ones shrink less. */
const LEAST_BUILDING_CELL = 13.5;
const SMALL_BUILDINGS: Partial<Record<StructureKind, number>> = { trap: 1.3, barrel: 1.5, hut: 1.85, tower: 2.35 };
/** Buildings on neighbouring cells are drawn smaller, or they would hide each other. */
const PACKED_SCALE = 0.76;

export function unitWidth({ kind }: Pick<UnitView, 'kind'>): number {
  return TROOP.width * (LARGE_UNITS[kind] ?? 1);
}

/** How much larger than their widths units are drawn, for a cell of this many pixels. */
export function unitScale(cell: number): number {
  return Math.max(1, TROOP.leastPixels / TROOP.width / cell);
}

export function buildingScale({ columns }: { columns: number }, cell: number): number {
  return Math.max(1, LEAST_BUILDING_CELL / cell) ** (columns > 1 ? 0.5 : 1);
}

/** How wide a building is drawn, which is more than its cells, and the point that it stands on. */
export function buildingPlace(
  structure: Structure,
  { figures, structures }: VillageContents,
): { width: number; feet: Point } {
  const { kind, row, column } = structure;
  const { rows, columns } = figures.structures[kind];
  const isPacked = structures.some(
    (other) =>
      other !== structure &&
      isBuilding(other.kind) &&
      Math.abs(other.row - row) <= 1 &&
      Math.abs(other.column - column) <= 1,
  );
  const width = columns > 1 ? columns * 1.3 + 0.5 : (SMALL_BUILDINGS[kind] ?? 2.1) * (isPacked ? PACKED_SCALE : 1);
  return { width, feet: { x: column + columns / 2, y: row + rows + (columns > 1 ? -0.05 : 0.1) } };
}

export function isFlyer({ kind }: Pick<UnitView, 'kind'>): boolean {
  return kind === 'balloon' || kind === 'healer';
}
