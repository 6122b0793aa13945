import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { type Cell, cellName, cellNamed, isOnBoard } from '../../ecs/fleet/cells.ts';
import { type FleetCommand, placementsOf } from '../../ecs/fleet/commands.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { randomLayout } from '../../ecs/fleet/layouts.ts';
import { positionAt } from '../../ecs/fleet/shapes.ts';
import { createRandom } from '../../ecs/random.ts';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { FACINGS, type Facing } from '../../ecs/systems/movement.ts';
import { playSound } from '../../scenes/sound.ts';
import { Icon, IconButton } from '../controls/icon.tsx';
import { arrowClockwiseIcon, checkIcon, diceFiveIcon, trashIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { bindKeys } from '../keys/layers.ts';
import { MatchBar } from '../match/match-bar.tsx';
import { freshSeed } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import { Board, cellOf, showWholeBoard } from './board.tsx';
import { type LabelledBoard, ownBoard } from './board-contents.ts';
import { positionOf } from './board-place.ts';
import { CommandLine, TypingButton, typingMenuItems } from './command-line.tsx';
import { createDragging } from './dragging.ts';
import { fleetGuideFor } from './fleet-guide.tsx';
import { FLEET_KEYS } from './fleet-keys.ts';
import { createSea } from './sea.tsx';
import { ShipIcon } from './ship-icon.tsx';

const ARROWS: Record<Facing, string> = { right: ' →', down: ' ↓', left: ' ←', up: ' ↑' };

export function Placing(props: { session: Session<Fleet> }): JSX.Element {
  const { session } = props;
  const { view, canAct } = session;
  const { size, ships, names, seat } = view();
  const { scene, element } = createSea(session.pace);
  const position = positionOf(session);
  const drag = createDragging();
  /** The ship that the next press on the board places or moves. */
  const [selection, setSelection] = createSignal<{ ship: number; facing: Facing }>({
    ship: Math.max(0, view().own.indexOf(null)),
    facing: 'right',
  });
  const [pointed, setPointed] = createSignal<Cell>();
  const [isDragging, setDragging] = createSignal(false);
  const [report, setReport] = createSignal<Result<string>>(accept('Tap the sea to place a ship, or drag one there.'));

  const shipAt = (cell: Cell | undefined): number =>
    cell === undefined ? -1 : view().own.findIndex((ship) => ship?.cells.includes(cellName(cell, size)));
  const take = (ship: number): void => {
    setSelection({ ship, facing: view().own[ship]?.facing ?? selection().facing });
    setReport(accept(`${names[ship]} in hand, facing ${selection().facing}.`));
  };
  const send = (command: FleetCommand, staysInHand = false): boolean => {
    const refusal = session.play(command);
    if (refusal?.reason) setReport(refusal);
    if (refusal || (command.kind !== 'place' && command.kind !== 'arrange')) return !refusal;
    playSound('splash');
    if (staysInHand && command.kind === 'place') {
      setSelection(command);
      setReport(accept(`${names[command.ship]} now faces ${command.facing}.`));
      return true;
    }
    const unplaced =
      command.kind === 'place'
        ? view().own.findIndex((ship, index) => !ship && index !== command.ship)
        : command.ships.indexOf(null);
    if (unplaced >= 0) setSelection({ ship: unplaced, facing: selection().facing });
    else if (command.kind === 'place') setSelection(command);
    const done = command.kind === 'place' ? `${names[command.ship]} placed.` : 'Fleet rearranged.';
    setReport(accept(`${done} ${unplaced >= 0 ? `Next: the ${names[unplaced]}.` : 'Move any ship, or press Ready.'}`));
    return true;
  };
  const placeAt = (cell: Cell): boolean =>
    send({ kind: 'place', ship: selection().ship, facing: selection().facing, at: cellName(cell, size) });

  const press = (cell: Cell): void => {
    if (
      shipAt(cell) >= 0 &&
      (shipAt(cell) !== selection().ship || view().own[selection().ship]?.facing !== selection().facing)
    )
      take(shipAt(cell));
    else if (shipAt(cell) < 0) placeAt(cell);
  };
  /** Rotates the selected ship. A placed ship turns in place, to the next facing that fits. */
  const rotate = (): void => {
    const { ship } = selection();
    const placed = view().own[ship];
    const from = FACINGS.indexOf(placed?.facing ?? selection().facing);
    const facings = [1, 2, 3].map((turns) => FACINGS[(from + turns) % FACINGS.length]);
    if (placed && facings.some((facing) => send({ kind: 'place', ship, at: placed.at, facing }, true))) return;
    setSelection({ ship, facing: facings[0] });
    if (!placed) take(ship);
  };
  const shuffle = (): void => {
    showWholeBoard();
    send({ kind: 'arrange', ships: placementsOf(randomLayout(view(), createRandom(freshSeed())), size) });
  };

  /** A ship is dragged by the cell that it was grabbed at, or from the dock by its stern. */
  const startDrag = (down: PointerEvent, ship: number, grabbed?: Cell): void => {
    if (ship < 0) return;
    const stern = cellNamed(view().own[ship]?.at ?? 'A1', size);
    const sternFor = (cell: Cell | undefined): Cell | undefined => {
      if (cell === undefined || grabbed === undefined) return cell;
      const row = Math.floor(cell / size) + Math.floor(stern / size) - Math.floor(grabbed / size);
      const column = (cell % size) + (stern % size) - (grabbed % size);
      return isOnBoard(row, column, size) ? row * size + column : undefined;
    };
    drag(down, {
      start() {
        take(ship);
        setDragging(true);
      },
      over: (cell) => setPointed(sternFor(cell)),
      drop(cell) {
        const at = sternFor(cell);
        setDragging(false);
        setPointed();
        if (at !== undefined) placeAt(at);
        else if (cell !== undefined)
          setReport(refuse(`The ${names[ship]} would run off the board. Drop it further in.`));
      },
    });
  };

  const contents = createMemo((): LabelledBoard => {
    const own = ownBoard(view());
    const at = pointed();
    const ghost =
      at !== undefined &&
      (isDragging() || shipAt(at) < 0) &&
      positionAt(ships[selection().ship], at, selection().facing, size);
    return ghost ? { ...own, ships: [...own.ships, { ...ghost, look: 'ghost' }] } : own;
  });
  const held = (): Map<Cell, string> =>
    new Map(view().own[selection().ship]?.cells.map((cell) => [cellNamed(cell, size), 'held']));
  bindKeys(FLEET_KEYS, { rotate, shuffle, nextShip: () => take((selection().ship + 1) % ships.length) });

  return (
    <main class="screen fleet">
      <MatchBar guide={fleetGuideFor(view())} session={session} menuItems={typingMenuItems()}>
        <h1 data-seat={seat}>
          <span>Place your fleet</span>
          <small>{session.names[seat]}</small>
        </h1>
      </MatchBar>
      <div class="waters placing">
        {element}
        <div
          class="board-panel main-board"
          onPointerDown={(event) => startDrag(event, shipAt(cellOf(event.target)), cellOf(event.target))}
        >
          <Board
            name="own"
            label="Your board"
            scene={scene}
            position={position}
            contents={contents()}
            notes={held()}
            isDisabled={!canAct()}
            takesFocus
            onPress={press}
            onPoint={(cell) => isDragging() || setPointed(cell)}
          />
        </div>
        <div class="side">
          <Report of={report()} />
          <fieldset class="dock" aria-label="Ships">
            <For each={ships}>
              {(shape, ship) => (
                <button
                  type="button"
                  class="button"
                  aria-label={`${names[ship()]}, size ${shape.length}${view().own[ship()] ? ', placed' : ''}`}
                  aria-pressed={selection().ship === ship()}
                  tabindex={selection().ship === ship() ? 0 : -1}
                  onPointerDown={(event) => startDrag(event, ship())}
                  onClick={() => take(ship())}
                >
                  <ShipIcon shape={shape} />
                  <small>
                    {shape.length}
                    {selection().ship === ship() && ARROWS[selection().facing]}
                  </small>
                  <Show when={view().own[ship()]}>
                    <Icon svg={checkIcon} />
                  </Show>
                </button>
              )}
            </For>
          </fieldset>
          <CommandLine
            view={view()}
            canAct={canAct()}
            onCommand={send}
            onRefusal={(reason) => setReport(refuse(reason))}
          />
          <fieldset class="tools" aria-label="Placing" aria-disabled={!canAct()}>
            <IconButton svg={arrowClockwiseIcon} label="Rotate" repeats onClick={rotate} />
            <IconButton svg={diceFiveIcon} label="Place at random" repeats onClick={shuffle} />
            <IconButton
              svg={trashIcon}
              label="Clear the board"
              onClick={() => send({ kind: 'arrange', ships: ships.map(() => null) })}
            />
            <TypingButton />
            <button
              type="button"
              class="button"
              classList={{ main: !view().own.includes(null) }}
              onClick={() => send({ kind: 'ready' })}
            >
              Ready
            </button>
          </fieldset>
        </div>
      </div>
    </main>
  );
}
