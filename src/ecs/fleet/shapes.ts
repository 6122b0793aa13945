import { FACINGS, type Facing } from '../systems/movement.ts';
import { type Cell, isOnBoard } from './cells.ts';

/** A ship's cells as [row, column] offsets from the cell that it is placed at, when it faces right. */
export type Shape = [number, number][];

/** Where a ship lies. */
export interface ShipPosition {
  at: Cell;
  facing: Facing;
  cells: Cell[];
}

const STRAIGHT_NAMES = ['Buoy', 'Tug', 'Gunboat', 'Steamer', 'Flagship'];

export function straight(length: number): Shape {
  return Array.from({ length }, (_, column) => [0, column]);
}

export function turned(shape: Shape, facing: Facing): Shape {
  let cells = shape;
  for (let turn = 0; turn < FACINGS.indexOf(facing); turn++) cells = cells.map(([row, column]) => [column, 0 - row]);
  return cells;
}

export function boundsOf(shape: Shape): { top: number; left: number; height: number; width: number } {
  const [rows, columns] = [0, 1].map((axis) => shape.map((offset) => offset[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, height: Math.max(...rows) - top + 1, width: Math.max(...columns) - left + 1 };
}

export function isStraight(shape: Shape): boolean {
  const { height, width } = boundsOf(shape);
  return Math.min(height, width) === 1 && height * width === shape.length;
}

/** Null where any of the ship would be off the board. */
export function positionAt(shape: Shape, at: Cell, facing: Facing, size: number): ShipPosition | null {
  const [row, column] = [Math.floor(at / size), at % size];
  const offsets = turned(shape, facing);
  if (!offsets.every(([down, across]) => isOnBoard(row + down, column + across, size))) return null;
  return { at, facing, cells: offsets.map(([down, across]) => at + down * size + across) };
}

/** Every different set of cells that a ship can cover on an empty board. */
export function positionsOf(shape: Shape, size: number): ShipPosition[] {
  const positions: ShipPosition[] = [];
  const outlines = new Set<string>();
  for (const facing of FACINGS) {
    const offsets = turned(shape, facing);
    const { top, left, height, width } = boundsOf(offsets);
    const outline = String(offsets.map(([row, column]) => `${row - top} ${column - left}`).sort());
    if (outlines.has(outline)) continue;
    outlines.add(outline);
    const steps = offsets.map(([row, column]) => row * size + column);
    for (let row = Math.max(0, -top); row <= Math.min(size - 1, size - height - top); row++) {
      for (let column = Math.max(0, -left); column <= Math.min(size - 1, size - width - left); column++) {
        const at = row * size + column;
        positions.push({ at, facing, cells: steps.map((step) => at + step) });
      }
    }
  }
  return positions;
}

/** Ships of one kind are numbered: Gunboat 1, Gunboat 2. */
export function shipNames(shapes: Shape[]): string[] {
  const kinds = shapes.map((shape) => (isStraight(shape) ? (STRAIGHT_NAMES[shape.length - 1] ?? 'Longship') : 'Barge'));
  return kinds.map((kind, ship) =>
    kinds.indexOf(kind) === kinds.lastIndexOf(kind)
      ? kind
      : `${kind} ${kinds.slice(0, ship + 1).filter((other) => other === kind).length}`,
  );
}
