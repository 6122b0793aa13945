import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { type Cell, rowName } from '../../../ecs/fleet/cells.ts';
import { type Clue, cellsInLine } from '../../../ecs/fleet/hunt/clues.ts';
import { Icon } from '../../controls/icon.tsx';
import { checkIcon } from '../../controls/icons.ts';
import { counted } from '../../controls/words.ts';
import { Board, type BoardProps } from '../board.tsx';
import { type LabelledBoard, noted, targetBoard } from '../board-contents.ts';
import { cellsNamed, type HunterView, unfoundIn } from './hunt-view.ts';
import { Flag } from './ships.tsx';

export type BoardControls = Pick<BoardProps, 'notes' | 'isDisabled' | 'takesFocus' | 'onPress' | 'onPoint'>;

function ClueBadge(props: { clue: Clue; unfound: number }): JSX.Element {
  const name = (): string =>
    props.clue.line === 'row' ? `Row ${rowName(props.clue.index)}` : `Column ${props.clue.index + 1}`;
  return (
    <li data-line={props.clue.line} classList={{ met: props.unfound === 0 }} style={{ '--index': props.clue.index }}>
      <span aria-hidden="true">{props.clue.count}</span>
      <Show when={props.unfound === 0}>
        <Icon svg={checkIcon} />
      </Show>
      <span class="visually-hidden">
        {name()}: {counted(props.clue.count, 'ship cell')}, {props.unfound} to find
      </span>
    </li>
  );
}

/** Fleet's board, with the clues at its edges and each ship's flag on its hits. */
export function HuntBoard(props: {
  view: HunterView;
  scene: BoardProps['scene'];
  controls?: BoardControls;
}): JSX.Element {
  const { size } = props.view;
  const hitsOn = (ship: number): Cell[] => cellsNamed(props.view.hunt.enemies[ship].hits, size);
  const contents = createMemo((): LabelledBoard => {
    const board = targetBoard(props.view);
    const hits = props.view.foeNames.flatMap((name, ship) => noted(hitsOn(ship), name));
    return { ...board, names: new Map([...board.names, ...hits]) };
  });
  const notes = (): Map<Cell, string> => {
    const { hunt, sighted, shots } = props.view;
    const cleared = hunt.clues
      .flatMap((clue) => (unfoundIn(clue, props.view) === 0 ? cellsInLine(clue, size) : []))
      .filter((cell) => contents().marks[cell] === 'open');
    const latest = shots.slice(-1).map(({ at }) => at);
    return new Map([
      ...noted(cleared, 'empty'),
      ...noted(cellsNamed(hunt.notes, size), 'marked'),
      ...noted(cellsNamed(latest, size), 'latest'),
      ...noted(cellsNamed(sighted, size), 'sighted'),
      ...(props.controls?.notes ?? []),
    ]);
  };
  return (
    <Board
      {...props.controls}
      name="target"
      label="Enemy waters"
      scene={props.scene}
      contents={contents()}
      notes={notes()}
    >
      <div class="board-signs">
        <ul class="clues" aria-label="Clues">
          <Index each={props.view.hunt.clues}>
            {(clue) => <ClueBadge clue={clue()} unfound={unfoundIn(clue(), props.view)} />}
          </Index>
        </ul>
        <Index each={props.view.foeNames}>
          {(_, ship) => (
            <For each={hitsOn(ship).filter((cell) => contents().marks[cell] === 'hit')}>
              {(cell) => (
                <span class="flagged" style={{ '--row': Math.floor(cell / size), '--column': cell % size }}>
                  <Flag ship={ship} />
                </span>
              )}
            </For>
          )}
        </Index>
      </div>
    </Board>
  );
}
