import type { Cell } from '../../ecs/fleet/cells.ts';
import { isDrag } from '../controls/gestures.ts';
import { listen } from '../controls/listen.ts';
import { cellOf } from './board.tsx';

interface DragListener {
  start(): void;
  /** `cell` is undefined while the pointer is off the board. */
  over(cell: Cell | undefined): void;
  drop(cell: Cell | undefined): void;
}

/** Returns a function to call as a pointer goes down on something that can be dragged onto a board. */
export function createDragging(): (down: PointerEvent, listener: DragListener) => void {
  let drag: { down: PointerEvent; listener: DragListener; isMoving: boolean } | undefined;
  const cellUnder = ({ clientX, clientY }: PointerEvent): Cell | undefined =>
    cellOf(document.elementFromPoint(clientX, clientY));
  listen('pointermove', (event) => {
    if (event.pointerId !== drag?.down.pointerId) return;
    if (!drag.isMoving && isDrag(drag.down, event)) {
      drag.isMoving = true;
      drag.listener.start();
    }
    if (drag.isMoving) drag.listener.over(cellUnder(event));
  });
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== drag?.down.pointerId) return;
    if (drag.isMoving) drag.listener.drop(event.type === 'pointerup' ? cellUnder(event) : undefined);
    drag = undefined;
  };
  listen('pointerup', end);
  listen('pointercancel', end);
  return (down, listener) => {
    drag = { down, listener, isMoving: false };
  };
}
