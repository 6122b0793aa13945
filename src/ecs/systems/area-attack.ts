import type { Entity } from '../world.ts';
import { gap, type Placed, squaredDistance } from './targeting.ts';

/** A square of `2 × reach + 1` cells a side, or a circle of that radius. */
export interface Area {
  row: number;
  column: number;
  reach: number;
  isRound: boolean;
}

/** The living candidates with any cell in the area. A large one is caught once. */
export function caughtIn(
  world: Placed,
  { row, column, reach, isRound }: Area,
  candidates: readonly Entity[],
): Entity[] {
  const { Position, Footprint, Health } = world.components;
  return candidates.filter((each) => {
    if (Health.current[each] === 0) return false;
    if (isRound) return squaredDistance(world, row, column, each) <= reach * reach;
    return (
      gap(row, Position.row[each], Footprint.rows[each]) <= reach &&
      gap(column, Position.column[each], Footprint.columns[each]) <= reach
    );
  });
}
