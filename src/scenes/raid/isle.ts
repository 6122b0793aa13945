import { COLUMNS, isLand, type Outline, ROWS, type Spot } from '../../ecs/raid/grid.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';
import { HeightField } from './contours.ts';
import { type Box, isleBox, widened } from './framing.ts';
import { LAND_LOOKS, type LandLook } from './lands.ts';
import { noiseAt, seedOf } from './noise.ts';

/** Cells of shallows, beyond the margin that the camera frames. */
const SHALLOWS = 3.5;
/**
 * How many cells the shore wanders outward, and over how many. An outline may have a narrow channel, which must stay
 * open. The whole grid has none, and needs capes to disguise it.
 */
const WANDER = { outline: { cells: 0.35, span: 2 }, grid: { cells: 4.5, span: 7 } };

/** The shape of a village's isle, as it is drawn. */
export interface Isle {
  look: LandLook;
  seed: number;
  /** It holds the land and its shallows. */
  box: Box;
  /** Cells from the edge of the rules' land. It is negative at sea. */
  inland: HeightField;
  /** Cells from the water's edge, which wanders a little outside the rules' land. */
  ashore: HeightField;
}

/** The middle of each side that a cell of land shares with the sea. */
function coastPoints(outline: Outline | undefined): Point[] {
  const points: Point[] = [];
  for (let row = 0; row <= ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const isDry = isLand(outline, row, column);
      if (isDry !== isLand(outline, row - 1, column)) points.push({ x: column + 0.5, y: row });
      if (isDry !== isLand(outline, row, column - 1)) points.push({ x: column, y: row + 0.5 });
    }
  }
  return points;
}

export function makeIsle({ figures: { outline }, land = 'beach', name = '' }: VillageContents): Isle {
  const seed = seedOf(land + name);
  const wander = outline ? WANDER.outline : WANDER.grid;
  const box = widened(isleBox(outline), SHALLOWS + Math.floor(wander.cells / 2));
  const coast = coastPoints(outline);
  const inland = new HeightField(box, ({ x, y }) => {
    let least = Number.POSITIVE_INFINITY;
    for (const point of coast) least = Math.min(least, (point.x - x) ** 2 + (point.y - y) ** 2);
    // A sample on a line between cells takes the mean of both sides, so that no coast leans one way.
    const sides = [-0.1, 0.1].map((nudge) => (isLand(outline, Math.floor(y + nudge), Math.floor(x + nudge)) ? 1 : -1));
    return (Math.sqrt(least) * (sides[0] + sides[1])) / 2;
  }).blur(2);
  const ashore = new HeightField(box, (point) => {
    const height = inland.at(point);
    const offshore = Math.min(1, Math.max(0, -height - 0.5) / 2) * (noiseAt(seed + 1, point.x, point.y, 3) - 0.7);
    return height + 0.1 + wander.cells * noiseAt(seed, point.x, point.y, wander.span) ** 1.5 + offshore;
  }).blur(1);
  return { look: LAND_LOOKS[land], seed, box, inland, ashore };
}

/** Every cell of a box. */
export function spotsIn({ left, top, right, bottom }: Box): Spot[] {
  const spots: Spot[] = [];
  for (let row = Math.floor(top); row < bottom; row++)
    for (let column = Math.floor(left); column < right; column++) spots.push([row, column]);
  return spots;
}
