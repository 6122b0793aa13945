import { COLUMN_STEPS, ROW_STEPS } from '../systems/movement.ts';
import { COLUMNS, isOnMap, ROWS } from './grid.ts';

export const CELLS: number = ROWS * COLUMNS;
export const UNREACHED = 0x3fff_ffff;
/** A queue entry is its cost times this, plus its cell. */
const CELL_SPAN = 2048;

/** By cell × 4 + facing: the next cell that way, or −1 off the map. */
export const NEIGHBOURS: Int16Array = Int16Array.from({ length: CELLS * 4 }, (_, index) => {
  const row = Math.floor((index >> 2) / COLUMNS) + ROW_STEPS[index & 3];
  const column = ((index >> 2) % COLUMNS) + COLUMN_STEPS[index & 3];
  return isOnMap(row, column) ? row * COLUMNS + column : -1;
});

/** A binary heap, reused by every field. A cell enters it at most once as a goal and once from each side. */
const heap = new Float64Array(CELLS * 5);
let heapSize = 0;
const queue = new Int16Array(CELLS * 4 + 1);

function push(entry: number): void {
  let place = heapSize++;
  for (; place > 0 && heap[(place - 1) >> 1] > entry; place = (place - 1) >> 1) heap[place] = heap[(place - 1) >> 1];
  heap[place] = entry;
}

function pop(): number {
  const least = heap[0];
  const last = heap[--heapSize];
  let place = 0;
  for (let child = 1; child < heapSize; child = 2 * place + 1) {
    if (child + 1 < heapSize && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= last) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = last;
  return least;
}

/**
 * Dijkstra's algorithm, run outward from the goals. `field` comes with a cost on each goal and `UNREACHED` elsewhere,
 * and leaves with each cell's least cost to finish. `stepCosts` is the cost of stepping onto each cell.
 */
export function spread(field: Int32Array, stepCosts: Int32Array): Int32Array {
  for (let cell = 0; cell < CELLS; cell++) if (field[cell] < UNREACHED) push(field[cell] * CELL_SPAN + cell);
  // Cells that are reached over open ground come up in order of cost by themselves, so they wait in a plain queue.
  let [head, tail] = [0, 0];
  while (head < tail || heapSize > 0) {
    let cell = queue[head];
    if (head < tail && (heapSize === 0 || field[cell] * CELL_SPAN <= heap[0])) {
      head++;
    } else {
      const entry = pop();
      cell = entry % CELL_SPAN;
      if (entry > field[cell] * CELL_SPAN + cell) continue;
    }
    const onward = field[cell] + stepCosts[cell];
    for (let facing = 0; facing < 4; facing++) {
      const neighbour = NEIGHBOURS[cell * 4 + facing];
      if (neighbour < 0 || field[neighbour] <= onward) continue;
      field[neighbour] = onward;
      if (stepCosts[cell] === 1) queue[tail++] = neighbour;
      else push(onward * CELL_SPAN + neighbour);
    }
  }
  return field;
}
