import { type Component, createSignal, type JSX, Show } from 'solid-js';
import type { Game, GameTypes, Verdict } from '../../../ecs/game.ts';
import type { AskBot } from '../../match/bot-driver.ts';
import { type MatchPurpose, PurposeContext } from '../../match/purpose.ts';
import type { LocalMatchProps } from '../../match/session.ts';
import type { Tip } from '../../match/tips.ts';
import { BackStep } from '../../navigation/back.ts';
import { Viewer } from '../../replay/viewer.tsx';
import { describeWin } from '../words.ts';
import { FromWorker } from './from-worker.tsx';
import type { PuzzleHost } from './host.ts';
import { createTrySaver, openTry, playSolution } from './match-try.ts';
import { SolutionButton, WaysOnFromLoss, WaysOnFromWin } from './ways-on.tsx';

/** What a game supplies for a puzzle that is one of its matches. Seat 0 solves it by winning. */
export interface PuzzleGame<T extends GameTypes> {
  game: Game<T>;
  Screens: Component<LocalMatchProps<T>>;
  foeName: string;
  /** For a game whose screen does not say by itself what the puzzle asks. */
  tips?: Tip<T>[];
  /** Why a try that was played to its end has failed, from the solver's last view. */
  explainLoss(view: T['view']): string | undefined;
}

interface MatchPuzzleProps<T extends GameTypes> {
  host: PuzzleHost;
  puzzleGame: PuzzleGame<T>;
  setup: T['setup'];
  askBot: AskBot<T>;
}

function Try<T extends GameTypes>(props: MatchPuzzleProps<T> & { onRetry(): void; onSolution(): void }): JSX.Element {
  const { host } = props;
  const { game, Screens, foeName, tips, explainLoss } = props.puzzleGame;
  const before = host.progress();
  const live = openTry(game, props.setup, before, foeName);
  const describeEnd = ({ winner, resigned }: Verdict): { title: string; summary: string } => {
    if (winner === 0) return { title: 'Solved!', summary: describeWin(before, host.progress()) };
    return {
      title: 'Not this time',
      summary: (!resigned && explainLoss(live.match.view(0))) || 'You gave up this try.',
    };
  };
  const purpose: MatchPurpose = {
    giveUpWarning: 'This try ends now. You can try again.',
    tips,
    hidesHints: true,
    showsTallies: false,
    describeEnd,
    WayOn: ({ verdict }) => (
      <Show when={verdict.winner !== 0} fallback={<WaysOnFromWin host={host} />}>
        <SolutionButton host={host} onShow={props.onSolution} />
        <WaysOnFromLoss host={host} onRetry={props.onRetry} />
      </Show>
    ),
    wayOut: host.wayOut,
    exit: host.wayOut.href,
  };
  return (
    <PurposeContext.Provider value={purpose}>
      <Screens live={live} createSaver={() => createTrySaver(host, live.match)} />
    </PurposeContext.Provider>
  );
}

/** A puzzle on its game's own screens: one try after another, and the solution as a replay. */
export function MatchPuzzle<T extends GameTypes>(props: MatchPuzzleProps<T>): JSX.Element {
  const { game, foeName } = props.puzzleGame;
  const [round, setRound] = createSignal(1);
  const [showsSolution, setShowsSolution] = createSignal(false);
  return (
    <Show
      when={showsSolution()}
      fallback={
        <Show when={round()} keyed>
          {(_) => <Try {...props} onRetry={() => setRound(round() + 1)} onSolution={() => setShowsSolution(true)} />}
        </Show>
      }
    >
      <BackStep onBack={() => setShowsSolution(false)} />
      <FromWorker host={props.host} work={() => playSolution(game, props.setup, props.askBot)}>
        {(record) => <Viewer record={record} names={['The solution', foeName]} />}
      </FromWorker>
    </Show>
  );
}
