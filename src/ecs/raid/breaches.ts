import type { Spot } from './grid.ts';
import type { StructureView } from './view.ts';

/** The cells of the walls that have fallen. */
export function breachesIn(structures: StructureView[]): Spot[] {
  return structures
    .filter(({ kind, health }) => kind === 'wall' && health === 0)
    .map(({ row, column }) => [row, column]);
}

/** Fallen walls that touch, even by a corner, are one gap. */
export function countGaps(breaches: Spot[]): number {
  const touches = ([row, column]: Spot, other: Spot): boolean =>
    Math.abs(row - other[0]) <= 1 && Math.abs(column - other[1]) <= 1;
  let gaps: Spot[][] = [];
  for (const breach of breaches) {
    const joined = gaps.filter((gap) => gap.some((other) => touches(breach, other)));
    gaps = [...gaps.filter((gap) => !joined.includes(gap)), [breach, ...joined.flat()]];
  }
  return gaps.length;
}
