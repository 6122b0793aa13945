import { createEffect, createMemo, createSignal, For, type JSX, Match, on, Show, Switch } from 'solid-js';
import { type Cell, cellNamed } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import type { ShipView } from '../../ecs/fleet/firing.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { narrate } from '../../ecs/fleet/narration.ts';
import type { Shape } from '../../ecs/fleet/shapes.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { takeFocus, takeIdleFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { crosshairIcon } from '../controls/icons.ts';
import { isLargeScreen } from '../controls/large-screen.ts';
import { bindKeys } from '../keys/layers.ts';
import { HintButton } from '../match/hint-button.tsx';
import { Log } from '../match/log.tsx';
import { MatchBar, WhoseTurn } from '../match/match-bar.tsx';
import { isPerson } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import { skipOnPress } from '../match/skip.ts';
import { cellsNamedIn, createAiming } from './aiming.ts';
import { Board } from './board.tsx';
import { latestShots, noted, ownBoard, targetBoard } from './board-contents.ts';
import { positionOf } from './board-place.ts';
import { CommandLine, TypingButton, typingMenuItems } from './command-line.tsx';
import { fleetGuideFor } from './fleet-guide.tsx';
import { FLEET_KEYS } from './fleet-keys.ts';
import { FleetResult } from './fleet-result.tsx';
import { PowersButton } from './powers.tsx';
import { createSea, shotPresenter } from './sea.tsx';
import { ShipIcon } from './ship-icon.tsx';

function ShipList(props: { shapes: Shape[]; names: string[]; ships: (ShipView | null)[] }): JSX.Element {
  return (
    <ul class="ship-list">
      <For each={props.names}>
        {(name, ship) => (
          <li classList={{ sunk: props.ships[ship()]?.sunk }}>
            <ShipIcon shape={props.shapes[ship()]} />
            <span class="visually-hidden">
              {name}, size {props.shapes[ship()].length}, {props.ships[ship()]?.sunk ? 'sunk' : 'afloat'}
            </span>
          </li>
        )}
      </For>
    </ul>
  );
}

export function Firing(props: { session: Session<Fleet> }): JSX.Element {
  const { session } = props;
  const { view, viewer, mover, canAct, outcome, names, saved } = session;
  const { size } = view();
  const { scene, element } = createSea(session.pace);
  const history = createMemo(session.history);
  const isTakingOver = saved.seats.every(isPerson) && !saved.onTable && view().incoming.length > 0;
  /**
   * A small screen shows only one board large. After a hand-over that is the player's own, to show where they were
   * shot.
   */
  const [isOwnLarge, setOwnLarge] = createSignal(isTakingOver && !isLargeScreen());
  const [problem, setProblem] = createSignal('');
  const target = createMemo(() => targetBoard(view()));
  const latest = (seat: Seat): Cell[] =>
    latestShots(history(), seat).flatMap((event) => (event.kind === 'shot' ? [cellNamed(event.at, size)] : []));
  const [falling, setFalling] = createSignal<Partial<Record<string, Cell>>>({
    own: latest(otherSeat(viewer())).at(-1),
    target: latest(viewer()).at(-1),
  });
  createEffect(on([isOwnLarge, outcome], () => scene.refresh()));

  const send = (command: FleetCommand): boolean => {
    const refusal = session.play(command);
    setProblem(refusal?.reason ?? '');
    if (refusal) return false;
    setOwnLarge(false);
    return true;
  };
  const position = positionOf(session);
  const aiming = createAiming(view, position, send);
  const fire = (): unknown => canAct() && aiming.fire();
  const press: typeof aiming.press = (cell, method) => {
    setProblem('');
    if (isOwnLarge()) setOwnLarge(false);
    else aiming.press(cell, method);
  };
  const showHint = (command: FleetCommand): string => {
    const words = aiming.suggest(command);
    setOwnLarge(false);
    setFalling({ ...falling(), target: aiming.aims()[0] });
    return words;
  };
  const unanswered = (): string[] => cellsNamedIn(session.unanswered?.());
  const targetNotes = (): Map<Cell, string> =>
    new Map([
      ...noted(latest(viewer()), 'latest'),
      ...noted(
        view().sighted.map((name) => cellNamed(name, size)),
        'sighted',
      ),
      ...noted(aiming.covered(), 'covered'),
      ...noted([...aiming.aims(), ...unanswered().map((name) => cellNamed(name, size))], 'aimed'),
    ]);
  const swapBoards = (): boolean => setOwnLarge(!isOwnLarge() && !isLargeScreen());

  session.presentWith(shotPresenter(scene, view, (board, cell) => setFalling({ ...falling(), [board]: cell })));
  skipOnPress(session, scene.stage);
  bindKeys(FLEET_KEYS, { fire, swapBoards });

  return (
    <main class="screen fleet">
      <MatchBar guide={fleetGuideFor(view())} session={session} menuItems={outcome() ? [] : typingMenuItems()}>
        <h1 data-seat={mover()} aria-live="polite">
          <Show when={!outcome()} fallback="Match over">
            <WhoseTurn name={names[mover()]} />
          </Show>
        </h1>
      </MatchBar>
      <div class="waters firing" classList={{ over: Boolean(outcome()) }}>
        {element}
        <section class="board-panel target" classList={{ 'main-board': !isOwnLarge() }} data-seat={otherSeat(viewer())}>
          <header>
            <h2>{names[otherSeat(viewer())]}</h2>
            <ShipList shapes={view().foeShips} names={view().foeNames} ships={view().foes} />
          </header>
          <Board
            name="target"
            label={`${names[otherSeat(viewer())]}’s waters`}
            scene={scene}
            position={position}
            contents={target()}
            notes={targetNotes()}
            revealedCell={falling().target}
            isDisabled={!canAct()}
            takesFocus={!isOwnLarge()}
            onPress={press}
            onPoint={aiming.point}
          />
        </section>
        <section class="board-panel own" classList={{ 'main-board': isOwnLarge() }} data-seat={viewer()}>
          <header>
            <h2>{names[viewer()]}</h2>
            <ShipList shapes={view().ships} names={view().names} ships={view().own} />
          </header>
          <Board
            name="own"
            label={`${names[viewer()]}’s waters`}
            scene={scene}
            position={position}
            contents={ownBoard(view(), saved.onTable && !outcome())}
            notes={new Map(noted(latest(otherSeat(viewer())), 'latest'))}
            revealedCell={falling().own}
            onPress={swapBoards}
          />
        </section>
        <Show
          when={outcome()}
          fallback={
            <>
              <div class="news">
                <Log lines={history().map((event) => narrate(event, names, view()))} />
                <p class="problem" role="alert">
                  {problem()}
                </p>
              </div>
              <div class="side">
                <CommandLine view={view()} canAct={canAct()} onCommand={send} onRefusal={setProblem} />
                <div class="tools">
                  <TypingButton />
                  <HintButton session={session} onHint={showHint} />
                  <PowersButton
                    powers={view().powers}
                    canAct={canAct()}
                    isArmed={aiming.isArmed()}
                    onChoose={aiming.arm}
                  />
                  <Switch>
                    <Match when={session.isPassing()}>
                      <button
                        type="button"
                        class="button main"
                        ref={takeFocus}
                        aria-disabled={!session.isSettled()}
                        onClick={session.pass}
                      >
                        Pass to {names[otherSeat(viewer())]}
                      </button>
                    </Match>
                    <Match when={isOwnLarge()}>
                      <button
                        type="button"
                        class="button main"
                        ref={takeIdleFocus}
                        aria-disabled={!canAct()}
                        onClick={() => canAct() && setOwnLarge(false)}
                      >
                        Return fire
                      </button>
                    </Match>
                    <Match when={true}>
                      <button
                        type="button"
                        class="button danger"
                        aria-disabled={!canAct() || !aiming.isAimed()}
                        onClick={fire}
                      >
                        <Show when={!aiming.isArmed()}>
                          <Icon svg={crosshairIcon} />
                        </Show>
                        {session.unanswered?.() ? 'Awaiting the answer' : aiming.prompt()}
                      </button>
                    </Match>
                  </Switch>
                </div>
              </div>
            </>
          }
        >
          {(ended) => <FleetResult session={session} outcome={ended()} />}
        </Show>
      </div>
    </main>
  );
}
