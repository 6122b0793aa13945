import { createEffect, createMemo, createSignal, For, type JSX, Match, on, Show, Switch } from 'solid-js';
import { type Cell, cellName, cellNamed } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import type { ShipView } from '../../ecs/fleet/firing.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { narrate } from '../../ecs/fleet/narration.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { takeFocus, takeIdleFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { crosshairIcon } from '../controls/icons.ts';
import { bindKeys } from '../controls/keys.ts';
import { counted } from '../controls/words.ts';
import { HintButton } from '../match/hint-button.tsx';
import { Log } from '../match/log.tsx';
import { MatchBar, WhoseTurn } from '../match/match-bar.tsx';
import { isPerson } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import { skipOnPress } from '../match/skip.ts';
import { Board, type Means } from './board.tsx';
import { latestShots, ownChart, targetChart } from './charts.ts';
import { CommandLine, TypingButton } from './command-line.tsx';
import { FLEET_GUIDE } from './fleet-guide.tsx';
import { FleetResult } from './fleet-result.tsx';
import { createSea, shotPresenter } from './sea.tsx';
import { ShipIcon } from './ship-icon.tsx';

/** Where both boards fit at full size. It matches fleet.css. */
const ROOMY = '(min-width: 1000px) and (min-height: 640px)';

function Roll(props: { view: FleetView; ships: (ShipView | null)[] }): JSX.Element {
  return (
    <ul class="roll">
      <For each={props.view.names}>
        {(name, ship) => (
          <li classList={{ sunk: props.ships[ship()]?.sunk }}>
            <ShipIcon shape={props.view.ships[ship()]} />
            <span class="visually-hidden">
              {name}, size {props.view.ships[ship()].length}, {props.ships[ship()]?.sunk ? 'sunk' : 'afloat'}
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
  /** On a small screen one board is large. Whoever takes the device first sees where they were shot. */
  const [isOwnLarge, setOwnLarge] = createSignal(isTakingOver && !window.matchMedia(ROOMY).matches);
  const [aims, setAims] = createSignal<Cell[]>([]);
  const [problem, setProblem] = createSignal('');
  const target = createMemo(() => targetChart(view()));
  const latest = (seat: Seat): Cell[] =>
    latestShots(history(), seat).flatMap((event) => (event.kind === 'shot' ? [cellNamed(event.at, size)] : []));
  const [falling, setFalling] = createSignal<Partial<Record<string, Cell>>>({
    own: latest(otherSeat(viewer())).at(-1),
    target: latest(viewer()).at(-1),
  });
  const noted = (cells: Cell[], word: string): [Cell, string][] => cells.map((cell) => [cell, word]);
  createEffect(on([isOwnLarge, outcome], () => scene.refresh()));

  const send = (command: FleetCommand): boolean => {
    const refusal = session.play(command);
    setProblem(refusal?.reason ?? '');
    if (refusal) return false;
    setAims([]);
    setOwnLarge(false);
    return true;
  };
  const fireAt = (cells: Cell[]): boolean => send({ kind: 'fire', at: cells.map((cell) => cellName(cell, size)) });
  const isAimed = (): boolean => canAct() && aims().length === view().volley;
  const fire = (): unknown => isAimed() && fireAt(aims());
  /** A finger only aims, so that a slip costs nothing. A spent cell goes to the rules, which say why not. */
  const press = (cell: Cell, means: Means): void => {
    setProblem('');
    if (target().marks[cell] !== 'open' || (view().volley === 1 && means !== 'touch')) fireAt([cell]);
    else if (aims().includes(cell)) setAims(view().volley === 1 ? aims() : aims().filter((aim) => aim !== cell));
    else setAims([...aims(), cell].slice(-view().volley));
  };
  const pointOut = (command: FleetCommand): string => {
    const at = command.kind === 'fire' ? command.at : [];
    setOwnLarge(false);
    setFalling({ ...falling(), target: setAims(at.map((name) => cellNamed(name, size)))[0] });
    return `fire at ${at.join(', ')}`;
  };
  const swapBoards = (): boolean => setOwnLarge(!isOwnLarge() && !window.matchMedia(ROOMY).matches);
  const orders = (): string => {
    if (isAimed()) return view().volley === 1 ? `Fire at ${cellName(aims()[0], size)}` : 'Fire the salvo';
    return view().volley === 1 ? 'Aim at a cell' : `Aim ${counted(view().volley - aims().length, 'more shot')}`;
  };

  session.presentWith(shotPresenter(scene, view, (board, cell) => setFalling({ ...falling(), [board]: cell })));
  skipOnPress(session, scene.stage);
  bindKeys({ f: fire, b: swapBoards });

  return (
    <main class="screen fleet">
      <MatchBar guide={FLEET_GUIDE} session={session}>
        <h1 data-seat={mover()} aria-live="polite">
          <Show when={!outcome()} fallback="Match over">
            <WhoseTurn name={names[mover()]} />
          </Show>
        </h1>
      </MatchBar>
      <div class="waters firing" classList={{ over: Boolean(outcome()) }}>
        {element}
        <section class="berth target" classList={{ 'main-berth': !isOwnLarge() }} data-seat={otherSeat(viewer())}>
          <header>
            <h2>{names[otherSeat(viewer())]}</h2>
            <Roll view={view()} ships={view().foes} />
          </header>
          <Board
            name="target"
            label={`${names[otherSeat(viewer())]}’s waters`}
            scene={scene}
            chart={target()}
            notes={new Map([...noted(latest(viewer()), 'latest'), ...noted(aims(), 'aimed')])}
            spotlight={falling().target}
            isDisabled={!canAct()}
            takesFocus={!isOwnLarge()}
            onPress={(cell, means) => (isOwnLarge() ? setOwnLarge(false) : press(cell, means))}
          />
        </section>
        <section class="berth own" classList={{ 'main-berth': isOwnLarge() }} data-seat={viewer()}>
          <header>
            <h2>{names[viewer()]}</h2>
            <Roll view={view()} ships={view().own} />
          </header>
          <Board
            name="own"
            label={`${names[viewer()]}’s waters`}
            scene={scene}
            chart={ownChart(view(), saved.onTable && !outcome())}
            notes={new Map(noted(latest(otherSeat(viewer())), 'latest'))}
            spotlight={falling().own}
            onPress={swapBoards}
          />
        </section>
        <Show
          when={outcome()}
          fallback={
            <>
              <div class="news">
                <Log lines={history().map((event) => narrate(event, names, view().names))} />
                <p class="problem" role="alert">
                  {problem()}
                </p>
              </div>
              <div class="side">
                <CommandLine view={view()} canAct={canAct()} onCommand={send} onRefusal={setProblem} />
                <div class="tools">
                  <TypingButton />
                  <HintButton session={session} onHint={pointOut} />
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
                      <button type="button" class="button danger" aria-disabled={!isAimed()} onClick={fire}>
                        <Icon svg={crosshairIcon} />
                        {orders()}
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
