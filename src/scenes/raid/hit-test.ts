import type { Spot } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';
import { type Drawings, TURRETS } from './drawings.ts';
import { buildingPlace, buildingScale, FEET } from './sizes.ts';

/** A finger is wider than a pixel, so a drawing answers this many pixels beyond its edge. */
const REACH = 1;
/** A turret's top may point any way, so it answers within this share of the sprite's width from its pivot. */
const TURRET_RADIUS = 0.36;

function hasPaintAt(drawing: HTMLImageElement, size: number, x: number, y: number): boolean {
  if (Math.min(x, y) < 0 || Math.max(x, y) > size) return false;
  const side = 2 * REACH + 1;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context?.drawImage(drawing, REACH - x, REACH - y, size, size);
  return context?.getImageData(0, 0, side, side).data.some((value, index) => index % 4 === 3 && value > 127) ?? false;
}

/** A cell of the frontmost building that is drawn at a point of the map. Buildings are drawn far larger than their cells. */
export function buildingDrawnAt(
  contents: VillageContents,
  drawings: Drawings,
  cell: number,
  point: Point,
): Spot | undefined {
  const { figures, structures } = contents;
  const depth = ({ kind, row }: StructureView): number => row + figures.structures[kind].rows;
  const found = structures
    .filter(({ health }) => health > 0)
    .sort((one, other) => depth(one) - depth(other))
    .findLast((structure) => {
      const isTurret = TURRETS.includes(structure.kind);
      const drawing = drawings[isTurret ? `${structure.kind}-base` : structure.kind];
      const { width, feet } = buildingPlace(structure, contents);
      const size = width * buildingScale(figures.structures[structure.kind], cell);
      const [x, y] = [(point.x - feet.x) / size + FEET.x, (point.y - feet.y) / size + FEET.y];
      if (isTurret && Math.hypot(x - 0.5, y - 0.5) < TURRET_RADIUS) return true;
      return drawing && hasPaintAt(drawing, size * cell, x * size * cell, y * size * cell);
    });
  return found && [found.row, found.column];
}
