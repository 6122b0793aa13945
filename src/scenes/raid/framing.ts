import { isBuilding } from '../../ecs/raid/figures.ts';
import { isLand, type Outline, sizeOf } from '../../ecs/raid/grid.ts';
import type { VillageContents } from './contents.ts';

/** A rectangle of the map, in cells. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Cells of beach and sea that are shown around the isle. */
const ISLE_MARGIN = 1.5;
/** Cells that are shown around those who fight. */
const FIGHT_MARGIN = 2.5;

export function widened({ left, top, right, bottom }: Box, cells: number): Box {
  return { left: left - cells, top: top - cells, right: right + cells, bottom: bottom + cells };
}

function boxAround(cells: { row: number; column: number }[]): Box {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  return {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns) + 1,
    bottom: Math.max(...rows) + 1,
  };
}

export function isleBox(outline: Outline | undefined): Box {
  const { rows, columns } = sizeOf(outline);
  const cells = Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }));
  return widened(boxAround(cells.filter(({ row, column }) => isLand(outline, row, column))), ISLE_MARGIN);
}

/** Whether the hero is alive, and still stands where the raid began. */
export function isHeroWaiting({ figures, units: [hero] }: Pick<VillageContents, 'figures' | 'units'>): boolean {
  return hero?.health > 0 && hero.row === figures.heroStart[0] && hero.column === figures.heroStart[1];
}

/**
 * The living raiders, and the building nearest to each. There is no fight without both. A hero who waits while the
 * troops fight is no part of it.
 */
export function fightBox(contents: VillageContents): Box | undefined {
  const { units, structures } = contents;
  const alive = units.filter(({ health }) => health > 0);
  const living = alive.length > 1 && isHeroWaiting(contents) ? alive.slice(1) : alive;
  const standing = structures.filter(({ kind, health }) => health > 0 && isBuilding(kind));
  if (living.length === 0 || standing.length === 0) return undefined;
  const nearest = living.map(({ row, column }) => {
    const distances = standing.map((building) => (building.row - row) ** 2 + (building.column - column) ** 2);
    return standing[distances.indexOf(Math.min(...distances))];
  });
  return widened(boxAround([...living, ...nearest]), FIGHT_MARGIN);
}
