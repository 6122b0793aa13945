import { createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, onMount, Show, untrack } from 'solid-js';
import { type Cell, cellName, rowName } from '../../ecs/fleet/cells.ts';
import type { Mark } from '../../ecs/fleet/sightings.ts';
import type { SeaScene } from '../../scenes/fleet/sea-scene.ts';
import { IconButton } from '../controls/icon.tsx';
import { magnifyingGlassMinusIcon, magnifyingGlassPlusIcon } from '../controls/icons.ts';
import { isIdle } from '../keys/focus-moves.ts';
import type { LabelledBoard } from './board-contents.ts';
import { bindBoardKeys } from './board-keys.ts';
import { type Position, restoreScroll } from './board-place.ts';
import { zoomOnPinch } from './pinch-zoom.ts';

/** The largest board whose cells are big enough to tap on a phone without zooming. */
const LARGEST_UNZOOMED = 12;
const MARK_WORDS: Record<Mark, string> = { open: '', miss: 'miss', water: 'water', hit: 'hit', sunk: 'sunk' };

const FINGER_CELL = 34;
const LARGEST_CELL = 56;

/** A large board's cell in pixels, or 0 to fit it whole. It is shared by all boards, so it lasts from turn to turn. */
const [zoom, setZoom] = createSignal(FINGER_CELL);

export function showWholeBoard(): void {
  setZoom(0);
}

export type InputMethod = 'touch' | 'mouse' | 'key';

export interface BoardProps {
  /** Identifies the board within its scene. */
  name: string;
  label: string;
  scene: SeaScene;
  contents: LabelledBoard;
  /** An extra word for some cells' labels, such as "aimed". The word is also the cell's class. */
  notes?: Map<Cell, string>;
  /** The board scrolls to this cell whenever it changes. */
  revealedCell?: Cell;
  /** In a live match, the board comes back scrolled as it was left in this position. */
  position?: Position;
  isDisabled?: boolean;
  takesFocus?: boolean;
  onPress?: (cell: Cell, method: InputMethod) => void;
  /** Called with the cell under the mouse or the keyboard's cursor. */
  onPoint?: (cell: Cell | undefined) => void;
  /** Drawn over the board, with its sizes as CSS properties. */
  children?: JSX.Element;
}

export function cellOf(target: EventTarget | null): Cell | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** A labelled grid with one tab stop, laid over the scene's sea. A large one zooms, and pans by scrolling. */
export function Board(props: BoardProps): JSX.Element {
  const { size } = props.contents;
  const lines = [...new Array(size).keys()];
  const [cursor, setCursor] = createSignal(0);
  const isZoomed = (): boolean => size > LARGEST_UNZOOMED && zoom() > 0;
  const contents = createMemo(() => props.contents);
  const notes = createMemo(() => props.notes);
  let window!: HTMLDivElement;
  let cells!: HTMLDivElement;
  let method: InputMethod = 'mouse';

  const elementAt = (cell: Cell): HTMLElement | null => cells.querySelector(`[data-cell="${cell}"]`);
  const label = (cell: Cell): string =>
    [cellName(cell, size), contents().names.get(cell), MARK_WORDS[contents().marks[cell]], notes()?.get(cell)]
      .filter(Boolean)
      .join(', ');
  const press = (cell: Cell | undefined, by: InputMethod): void => {
    if (cell === undefined || props.isDisabled) return;
    setCursor(cell);
    props.onPress?.(cell, by);
  };
  bindBoardKeys({
    size,
    grid: () => cells,
    cursor,
    moveTo: (cell) => elementAt(cell)?.focus(),
    canPress: () => props.onPress !== undefined && !props.isDisabled,
    press: () => press(cursor(), 'key'),
  });
  const onFocusIn = ({ target }: FocusEvent & { target: Element }): void => {
    setCursor(cellOf(target) ?? cursor());
    if (target.matches(':focus-visible')) props.onPoint?.(cursor());
  };

  createEffect(() => props.scene.show(props.name, { window, cells, contents: contents() }));
  const reveal = (cell: Cell | undefined): void => {
    const element = elementAt(cell ?? cursor());
    if (!element) return;
    const [box, frame] = [element, window].map((each) => each.getBoundingClientRect());
    const isInView =
      box.left > frame.left + box.width &&
      box.right <= frame.right &&
      box.top > frame.top + box.height &&
      box.bottom <= frame.bottom;
    if (!isInView) window.scrollBy(box.x - frame.x - frame.width / 2, box.y - frame.y - frame.height / 2);
  };
  const toggleZoom = (): void => {
    setZoom(isZoomed() ? 0 : FINGER_CELL);
    queueMicrotask(() => reveal(cursor()));
  };
  const isRestored = props.position && restoreScroll(props.name, props.position, () => window);
  createEffect(on(() => props.revealedCell, reveal, { defer: isRestored }));
  const resizes = new ResizeObserver(() => props.scene.refresh());
  onMount(() => {
    if (size > LARGEST_UNZOOMED)
      zoomOnPinch(window, cells, (width) =>
        setZoom(width <= window.clientWidth ? 0 : Math.min(LARGEST_CELL, Math.round(width / size))),
      );
    for (const element of [window, cells, window.parentElement?.parentElement]) if (element) resizes.observe(element);
  });
  createEffect(() => {
    if (props.takesFocus && isIdle(document.activeElement)) elementAt(untrack(cursor))?.focus({ preventScroll: true });
  });
  onCleanup(() => {
    resizes.disconnect();
    props.scene.show(props.name, null);
  });

  return (
    <div
      class="board"
      classList={{ zoomed: isZoomed(), large: size > LARGEST_UNZOOMED }}
      style={{ '--size': size, '--zoom': `${zoom()}px` }}
    >
      <div class="window" ref={window} onScroll={() => props.scene.refresh()}>
        <div class="corner" />
        <div class="column-names" aria-hidden="true">
          <For each={lines}>{(column) => <span>{column + 1}</span>}</For>
        </div>
        <div class="row-names" translate="no" aria-hidden="true">
          <For each={lines}>{(row) => <span>{rowName(row)}</span>}</For>
        </div>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: bindBoardKeys gives it its keys */}
        <div
          ref={cells}
          class="cells"
          role="grid"
          aria-label={props.label}
          aria-disabled={props.isDisabled}
          onFocusIn={onFocusIn}
          onPointerDown={({ pointerType }) => {
            method = pointerType === 'mouse' ? 'mouse' : 'touch';
          }}
          onPointerOver={({ pointerType, target }) => pointerType === 'mouse' && props.onPoint?.(cellOf(target))}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && props.onPoint?.(undefined)}
          onClick={({ target }) => press(cellOf(target), method)}
        >
          <For each={lines}>
            {(row) => (
              <div role="row">
                <For each={lines.map((column) => row * size + column)}>
                  {(cell) => (
                    <div
                      role="gridcell"
                      data-cell={cell}
                      class={notes()?.get(cell)}
                      aria-label={label(cell)}
                      tabindex={cursor() === cell ? 0 : -1}
                      data-ship={contents().names.has(cell) ? '' : undefined}
                    />
                  )}
                </For>
              </div>
            )}
          </For>
        </div>
      </div>
      {props.children}
      <Show when={size > LARGEST_UNZOOMED}>
        <IconButton
          svg={isZoomed() ? magnifyingGlassMinusIcon : magnifyingGlassPlusIcon}
          label={isZoomed() ? 'Zoom out' : 'Zoom in'}
          repeats
          onClick={() => toggleZoom()}
        />
      </Show>
    </div>
  );
}
