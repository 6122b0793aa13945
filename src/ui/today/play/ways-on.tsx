import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { ResultFeats } from '../../logbook/result-feats.tsx';
import { person } from '../../match/seat-picker.tsx';
import { currentPlayer } from '../../state/overview.ts';
import type { Destination, PuzzleHost } from './host.ts';

const TRIES_BEFORE_SOLUTION = 3;

function Way(props: { to: Destination; isMain: boolean }): JSX.Element {
  return (
    <A href={props.to.href} replace class="button" classList={{ main: props.isMain }}>
      {props.to.label}
    </A>
  );
}

export function WaysOnFromWin(props: { host: PuzzleHost }): JSX.Element {
  const { wayOut, next, date } = props.host;
  return (
    <>
      {date && <ResultFeats seats={[person(currentPlayer())]} occasion={{ date }} />}
      <div class="row fill">
        <Way to={wayOut} isMain={!next} />
        {next && <Way to={next} isMain />}
      </div>
    </>
  );
}

export function WaysOnFromLoss(props: { host: PuzzleHost; onRetry: () => void }): JSX.Element {
  return (
    <div class="row fill">
      <Way to={props.host.wayOut} isMain={false} />
      <button type="button" class="button main" onClick={props.onRetry}>
        Try again
      </button>
    </div>
  );
}

/** Is offered after several failed tries, or once there is nothing to lose by it. */
export function SolutionButton(props: { host: PuzzleHost; onShow: () => void }): JSX.Element {
  const { progress, record } = props.host;
  const show = oneAtATime(() => record({ kind: 'show-solution' }).then(props.onShow));
  return (
    <Show when={progress().result || progress().tries >= TRIES_BEFORE_SOLUTION}>
      <button type="button" class="button" onClick={show}>
        {progress().result ? 'See the solution' : 'Give in and see the solution'}
      </button>
    </Show>
  );
}
