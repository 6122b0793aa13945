import type { Entity, World } from '../world.ts';
import { NOBODY } from '../world.ts';

type Placed = World<'Position' | 'Footprint' | 'Health'>;

/** How far a line lies outside a span that starts at `first`. */
export function gap(line: number, first: number, length: number): number {
  return line < first ? first - line : Math.max(0, line - first - length + 1);
}

/** The squared distance from a cell to an entity's nearest cell. Squaring keeps it a whole number. */
export function squaredDistance(
  { components: { Position, Footprint } }: Placed,
  row: number,
  column: number,
  to: Entity,
): number {
  const down = gap(row, Position.row[to], Footprint.rows[to]);
  const across = gap(column, Position.column[to], Footprint.columns[to]);
  return down * down + across * across;
}

/** The nearest living candidate that `allows` lets through. Candidates come oldest first, and ties go to the oldest. */
export function nearest(
  world: Placed,
  seeker: Entity,
  candidates: readonly Entity[],
  allows: (candidate: Entity, squaredDistance: number) => boolean = () => true,
): Entity {
  const { Position, Health } = world.components;
  let found = NOBODY;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    if (Health.current[candidate] === 0) continue;
    const distance = squaredDistance(world, Position.row[seeker], Position.column[seeker], candidate);
    if (distance >= least || !allows(candidate, distance)) continue;
    found = candidate;
    least = distance;
  }
  return found;
}
