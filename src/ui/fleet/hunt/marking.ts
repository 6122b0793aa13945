import type { Cell } from '../../../ecs/fleet/cells.ts';
import { isDrag, type Point } from '../../controls/gestures.ts';
import { bindKeys } from '../../keys/layers.ts';
import { cellOf } from '../board.tsx';
import { HUNT_KEYS } from './hunt-guide.tsx';

const LONG_PRESS_MS = 450;

/** Calls `mark` for a cell of the board on a long press, a right click or the key. None of them also presses the cell. */
export function watchMarking(board: HTMLElement, mark: (cell: Cell) => void): void {
  /** The last press, if a finger made it. */
  let touch: (Point & { isLong?: boolean }) | undefined;
  let timer = 0;
  const markAt = (target: EventTarget | null): void => {
    const cell = cellOf(target);
    if (cell !== undefined) mark(cell);
  };
  const markHeld = (target: EventTarget | null): void => {
    if (touch?.isLong) return;
    if (touch) touch.isLong = true;
    markAt(target);
  };
  const stopWaiting = (): void => clearTimeout(timer);

  board.addEventListener('pointerdown', ({ pointerType, target, x, y }) => {
    stopWaiting();
    touch = pointerType === 'mouse' ? undefined : { x, y };
    if (touch) timer = window.setTimeout(markHeld, LONG_PRESS_MS, target);
  });
  board.addEventListener('pointermove', (event) => touch && isDrag(touch, event) && stopWaiting());
  for (const type of ['pointerup', 'pointercancel']) board.addEventListener(type, stopWaiting);
  // Android reports a long press as this event too, and iOS does not.
  board.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    markHeld(event.target);
  });
  board.addEventListener('click', (event) => touch?.isLong && event.detail > 0 && event.stopPropagation(), true);
  bindKeys(HUNT_KEYS, { mark: () => markAt(document.activeElement) }, { within: () => board });
}
