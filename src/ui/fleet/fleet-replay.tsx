import './fleet.css';
import { createSignal, For, type JSX } from 'solid-js';
import type { Cell } from '../../ecs/fleet/cells.ts';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import { narrate } from '../../ecs/fleet/narration.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { Log } from '../match/log.tsx';
import type { ReplayAdapter, ReplayScreenProps } from '../replay/replay-player.ts';
import { Board } from './board.tsx';
import { follow, ownBoard, targetBoard } from './board-contents.ts';
import { HuntWaters } from './hunt/hunt-waters.tsx';
import { createSea, shotPresenter } from './sea.tsx';

function BattleReplay(props: ReplayScreenProps<Fleet>): JSX.Element {
  const { names, view, viewer, history, pace, presentWith } = props.display;
  const { scene, element } = createSea(pace);
  const [falling, setFalling] = createSignal<Partial<Record<string, Cell>>>({});
  const ownerOf = (board: string): Seat => (board === 'own' ? viewer() : otherSeat(viewer()));
  presentWith(shotPresenter(scene, view, (board, cell) => setFalling({ ...falling(), [board]: cell })));
  return (
    <main class="screen fleet">
      {props.bar}
      <div class="waters firing">
        {element}
        <For each={['target', 'own']}>
          {(board) => (
            <section
              class={`board-panel ${board}`}
              classList={{ 'main-board': board === 'target' }}
              data-seat={ownerOf(board)}
            >
              <header>
                <h2>{names[ownerOf(board)]}</h2>
              </header>
              <Board
                name={board}
                label={`${names[ownerOf(board)]}’s waters`}
                scene={scene}
                contents={(board === 'own' ? ownBoard : targetBoard)(view())}
                revealedCell={falling()[board]}
              />
            </section>
          )}
        </For>
        <div class="news">
          <Log lines={history().map((event) => narrate(event, names, view()))} />
        </div>
        <div class="side">{props.controls}</div>
      </div>
    </main>
  );
}

function ReplayScreen(props: ReplayScreenProps<Fleet>): JSX.Element {
  if (!props.record.setup.hunt) return <BattleReplay {...props} />;
  const sea = createSea(props.display.pace);
  return (
    <main class="screen fleet">
      {props.bar}
      <HuntWaters display={props.display} sea={sea}>
        {props.controls}
      </HuntWaters>
    </main>
  );
}

export const replayAdapter: ReplayAdapter<Fleet> = { game: fleet, follow, ReplayScreen };
