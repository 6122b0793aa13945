import { CELLS, NEIGHBOURS, spread, UNREACHED } from '../../ecs/raid/distance-field.ts';
import { isBuilding } from '../../ecs/raid/figures.ts';
import { COLUMNS, isLand, type Spot, spotAt } from '../../ecs/raid/grid.ts';
import type { VillageContents } from './contents.ts';
import { addCurve } from './contours.ts';
import { noiseAt } from './noise.ts';

const WALL_COST = 200;

/** Worn tracks from the landings and the huts toward the town hall. Each ends at a wall or at an older track. */
export function wornPaths({ figures, structures }: VillageContents, seed: number): Path2D {
  const cellOf = ([row, column]: Spot): number => row * COLUMNS + column;
  // Uneven costs make the tracks wind.
  const costs = Int32Array.from({ length: CELLS }, (_, cell) => {
    const [row, column] = spotAt(cell);
    return isLand(figures.outline, row, column) ? 2 + 12 * noiseAt(seed, column, row, 3) : UNREACHED;
  });
  for (const { kind, row, column } of structures) {
    if (kind === 'wall' || kind === 'pool') costs[cellOf([row, column])] = WALL_COST;
  }
  const path = new Path2D();
  const buildings = structures.filter(({ kind }) => isBuilding(kind));
  const hall = buildings.find(({ kind }) => kind === 'town-hall') ?? buildings.at(0);
  if (!hall) return path;
  const { rows, columns } = figures.structures[hall.kind];
  const field = new Int32Array(CELLS).fill(UNREACHED);
  field[cellOf([hall.row + rows - 1, hall.column + (columns >> 1)])] = 0;
  spread(field, costs);

  const worn = new Set<number>();
  const huts = buildings.filter(({ kind }) => kind === 'hut').map(({ row, column }): Spot => [row, column]);
  for (const start of [...figures.gates, figures.heroStart, ...huts]) {
    const track = [cellOf(start)];
    for (let cell = track[0]; field[cell] > 0 && field[cell] < UNREACHED && !worn.has(cell); ) {
      worn.add(cell);
      const beside = [...NEIGHBOURS.subarray(cell * 4, cell * 4 + 4)].filter((next) => next >= 0);
      const onward = (next: number): number => field[next] + costs[next];
      cell = beside.reduce((best, next) => (onward(next) < onward(best) ? next : best));
      track.push(cell);
      if (costs[cell] === WALL_COST) break;
    }
    // Leaving out every other cell turns a staircase into a slope.
    const corners = [track[0], ...track.filter((_, index) => index % 2 === 0), ...track.slice(-1), ...track.slice(-1)];
    addCurve(
      path,
      corners.map(spotAt).map(([row, column]) => ({ x: column + 0.5, y: row + 0.5 })),
    );
  }
  return path;
}
