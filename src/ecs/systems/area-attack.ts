/** The size of a map or board. A cell is its row × `columns` + its column. */
export interface Grid {
  rows: number;
  columns: number;
}

/** A square of `2 × reach + 1` cells a side, or a circle of that radius. */
export interface Area {
  row: number;
  column: number;
  reach: number;
  isRound: boolean;
}

/** Any shape, as [row, column] offsets from a centre. */
export interface PatternArea {
  row: number;
  column: number;
  pattern: readonly (readonly [number, number])[];
}

function cellsInPattern({ row, column, pattern }: PatternArea, { rows, columns }: Grid): number[] {
  return pattern
    .filter(
      ([down, across]) => row + down >= 0 && row + down < rows && column + across >= 0 && column + across < columns,
    )
    .map(([down, across]) => (row + down) * columns + column + across);
}

function cellsInReach({ row, column, reach, isRound }: Area, { rows, columns }: Grid): number[] {
  const cells: number[] = [];
  for (let down = Math.max(-reach, -row); down <= Math.min(reach, rows - 1 - row); down++) {
    for (let across = Math.max(-reach, -column); across <= Math.min(reach, columns - 1 - column); across++) {
      if (!isRound || down * down + across * across <= reach * reach)
        cells.push((row + down) * columns + column + across);
    }
  }
  return cells;
}

/** The cells that an attack covers, in its pattern's order or else row by row. Its centre may be off the grid. */
export function cellsIn(area: Area | PatternArea, grid: Grid): number[] {
  return 'pattern' in area ? cellsInPattern(area, grid) : cellsInReach(area, grid);
}
