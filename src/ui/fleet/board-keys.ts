import type { Cell } from '../../ecs/fleet/cells.ts';
import { DIRECTIONS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { FLEET_KEYS } from './fleet-keys.ts';

const PAGE_ROWS = 10;

interface BoardCursor {
  size: number;
  grid(): Element;
  cursor(): Cell;
  moveTo(cell: Cell): void;
  canPress(): boolean;
  press(): void;
}

/** The keys of a board, which answer while the focus is on one of its cells. */
export function bindBoardKeys({ size, grid, cursor, moveTo, canPress, press }: BoardCursor): void {
  const onBoard = (index: number): number => Math.max(0, Math.min(size - 1, index));
  const moveBy = (rows: number, columns: number): void =>
    moveTo(onBoard(Math.floor(cursor() / size) + rows) * size + onBoard((cursor() % size) + columns));
  bindKeys(
    FLEET_KEYS,
    {
      moveCursor: (index) => moveBy(...DIRECTIONS[index]),
      jump: (index) => moveBy(DIRECTIONS[index][0] * PAGE_ROWS, DIRECTIONS[index][1] * size),
    },
    { within: grid },
  );
  bindKeys(FLEET_KEYS, { pressCell: press }, { within: grid, when: canPress });
}
