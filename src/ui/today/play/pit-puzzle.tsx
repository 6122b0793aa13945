import './pit-solution.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { winningOrders } from '../../../ecs/arena/pit.ts';
import type { PitPuzzle } from '../../../puzzles/arena/pit-puzzle.ts';
import { PitPuzzleScreen } from '../../arena/pit-puzzle-screen.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { spriteOf } from '../../monsters/looks.tsx';
import { askToKeepStorage } from '../../shell/persistence.ts';
import { createWorkerClient } from '../../work/worker-client.ts';
import { describeWin } from '../words.ts';
import { FromWorker } from './from-worker.tsx';
import type { PuzzleHost } from './host.ts';
import { SolutionButton, WaysOnFromWin } from './ways-on.tsx';

function Solution(props: { puzzle: PitPuzzle; onClose: () => void }): JSX.Element {
  const { fighters, chart } = props.puzzle;
  const [order] = winningOrders(props.puzzle, chart);
  return (
    <Dialog title="The solution" onClose={props.onClose}>
      <ol class="pit-solution">
        <For each={order.map((place) => fighters[place])}>
          {(fighter, turn) => (
            <li>
              <img src={spriteOf({ id: fighter.sprite })} alt="" />
              {turn() + 1}. {fighter.name}
            </li>
          )}
        </For>
      </ol>
    </Dialog>
  );
}

export default function Pit(props: { host: PuzzleHost }): JSX.Element {
  const { host } = props;
  const make = createWorkerClient('pitPuzzle');
  const [showsSolution, setShowsSolution] = createSignal(false);
  const [beforeTry, setBeforeTry] = createSignal(host.progress());
  const recordTry = (isSolved: boolean): void => {
    setBeforeTry(host.progress());
    host.record({ kind: 'end-try', isSolved }).then(askToKeepStorage);
  };
  return (
    <FromWorker host={host} work={() => make(host.spec)}>
      {(puzzle) => (
        <>
          <PitPuzzleScreen
            title={host.title}
            parent={host.wayOut.href}
            puzzle={puzzle}
            onTry={recordTry}
            winNote={describeWin(beforeTry(), host.progress())}
            WayOn={() => <WaysOnFromWin host={host} />}
            Help={() => <SolutionButton host={host} onShow={() => setShowsSolution(true)} />}
          />
          <Show when={showsSolution()}>
            <Solution puzzle={puzzle} onClose={() => setShowsSolution(false)} />
          </Show>
        </>
      )}
    </FromWorker>
  );
}
