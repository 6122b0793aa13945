import type { Figures } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { FEET, spritePlace } from './tokens.ts';

/** A finger is wider than a pixel, so a drawing answers this many pixels beyond its edge. */
const REACH = 1;

interface Drawn {
  figures: Figures;
  structures: StructureView[];
}

function hasPaintAt(drawing: HTMLImageElement, size: number, x: number, y: number): boolean {
  if (Math.min(x, y) < 0 || Math.max(x, y) > size) return false;
  const side = 2 * REACH + 1;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context?.drawImage(drawing, REACH - x, REACH - y, size, size);
  return context?.getImageData(0, 0, side, side).data.some((value, index) => index % 4 === 3 && value > 127) ?? false;
}

/** A cell of the frontmost building that is drawn at a point of the map. Buildings are drawn far larger than their cells. */
export function buildingDrawnAt(
  { figures, structures }: Drawn,
  drawings: Record<string, HTMLImageElement | undefined>,
  cell: number,
  point: { x: number; y: number },
): Spot | undefined {
  const depth = ({ kind, row }: StructureView): number => row + figures.structures[kind].rows;
  const found = structures
    .toSorted((one, other) => depth(one) - depth(other))
    .findLast((structure) => {
      const drawing = structure.kind !== 'wall' && drawings[structure.kind];
      const { size, feet } = spritePlace(structure, figures.structures[structure.kind], cell);
      return drawing && hasPaintAt(drawing, size, point.x - feet.x + FEET.x * size, point.y - feet.y + FEET.y * size);
    });
  return found && [found.row, found.column];
}
