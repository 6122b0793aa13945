import './arena.css';
import { batch, type Component, createSignal, type JSX, Show } from 'solid-js';
import { teamSizeOf } from '../../ecs/arena/pit.ts';
import type { PitPuzzle } from '../../puzzles/arena/pit-puzzle.ts';
import { type PitTry, tryPit } from '../../puzzles/arena/pit-try.ts';
import { takeFocus } from '../controls/focus.ts';
import { Screen } from '../controls/screen.tsx';
import { bindKeys } from '../keys/layers.ts';
import { GuideButton } from '../match/guide.tsx';
import type { FoughtBattle } from './battle-playback.ts';
import { foughtPit } from './fought-pit.ts';
import { PIT_GUIDE, PIT_KEYS } from './pit-guide.tsx';
import { FightButton, PitTable, toggled } from './pit-table.tsx';
import { Watch } from './watch.tsx';

interface PitPuzzleProps {
  title: string;
  puzzle: PitPuzzle;
  /** Called as a fight begins, so that a reload takes no try back. */
  onTry(isSolved: boolean): void;
  /** What a win has changed, to follow its verdict. */
  winNote: string;
  /** The controls for what to do once the puzzle is solved. */
  WayOn: Component;
  /** What else is offered after a fight that is lost. */
  Help: Component;
  /** Where Back leads when no screen came before this one. */
  parent?: string;
}

interface ChoosingProps extends PitPuzzleProps {
  order: number[];
  lastTry: PitTry | undefined;
  onOrder(order: number[]): void;
  onFight(): void;
}

function Choosing(props: ChoosingProps): JSX.Element {
  const { puzzle } = props;
  const toggle = (fighter: number): void => {
    if (!props.lastTry?.isSolved) props.onOrder(toggled(puzzle, props.order, fighter));
  };
  bindKeys(PIT_KEYS, { choose: toggle });
  return (
    <Screen title={props.title} parent={props.parent} leavesFocus tools={<GuideButton guide={PIT_GUIDE} />}>
      <div class="sheet pit-puzzle">
        <div class="panel pit">
          <PitTable pit={puzzle} chart={puzzle.chart} order={props.order} onToggle={toggle} />
          <p role="status">
            <Show when={!props.lastTry} fallback={props.lastTry?.verdict}>
              <b>Tap {teamSizeOf(puzzle)} in order to beat their line-up</b>, which runs from the left. The sides take
              turns, yours first, and the next in line replaces one that falls.
            </Show>
          </p>
        </div>
        <Show
          when={!props.lastTry?.isSolved}
          fallback={
            <div class="stack confirm">
              <props.WayOn />
            </div>
          }
        >
          <fieldset class="row fill confirm" aria-label="Orders">
            <button type="button" class="button" onClick={() => props.onOrder([])}>
              Clear
            </button>
            <FightButton pit={puzzle} order={props.order} onFight={props.onFight} />
          </fieldset>
        </Show>
      </div>
    </Screen>
  );
}

/** A team is chosen against a line-up, and its fight is watched, as often as it takes to win. */
export function PitPuzzleScreen(props: PitPuzzleProps): JSX.Element {
  const { puzzle } = props;
  const [order, setOrder] = createSignal<number[]>([]);
  const [lastTry, setLastTry] = createSignal<PitTry>();
  const [watched, setWatched] = createSignal<FoughtBattle>();
  const stopWatching = (): undefined => setWatched();
  const fight = (): void =>
    batch(() => {
      props.onTry(setLastTry(tryPit(puzzle, order())).isSolved);
      setWatched(foughtPit(puzzle, order(), puzzle.chart));
    });

  const Ending = (): JSX.Element => (
    <div class="stack pit-ending">
      <p role="status" tabindex="-1" ref={takeFocus}>
        {lastTry()?.verdict} {lastTry()?.isSolved && props.winNote}
      </p>
      <Show when={!lastTry()?.isSolved} fallback={<props.WayOn />}>
        <props.Help />
        <button type="button" class="button main" onClick={stopWatching}>
          Change the team
        </button>
      </Show>
    </div>
  );
  return (
    <Show
      when={watched()}
      keyed
      fallback={<Choosing {...props} order={order()} lastTry={lastTry()} onOrder={setOrder} onFight={fight} />}
    >
      {(fought) => (
        <Watch title={props.title} fought={fought} onBack={stopWatching}>
          {(hasEnded, skip) => (
            <Show when={!hasEnded()} fallback={<Ending />}>
              <div class="stack">
                <button type="button" class="button main" onClick={skip}>
                  Skip to the result
                </button>
              </div>
            </Show>
          )}
        </Watch>
      )}
    </Show>
  );
}
