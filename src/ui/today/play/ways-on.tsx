import { A } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { ConfirmDialog } from '../../controls/confirm-dialog.tsx';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { ResultFeats } from '../../logbook/result-feats.tsx';
import { person } from '../../match/seats.ts';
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
  const { progress, record, date } = props.host;
  const [isAsking, setAsking] = createSignal(false);
  const show = oneAtATime(async (): Promise<void> => {
    await record({ kind: 'show-solution' });
    setAsking(false);
    props.onShow();
  });
  const isAtStake = (): boolean => Boolean(date) && !progress().result;
  return (
    <Show when={progress().result || progress().tries >= TRIES_BEFORE_SOLUTION}>
      <button type="button" class="button" onClick={() => (isAtStake() ? setAsking(true) : show())}>
        {progress().result ? 'See the solution' : 'Give in and see the solution'}
      </button>
      <Show when={isAsking()}>
        <ConfirmDialog
          title="Give in?"
          no="Keep trying"
          yes="Yes, show it"
          onYes={show}
          onClose={() => setAsking(false)}
        >
          This puzzle will then never count as solved.
        </ConfirmDialog>
      </Show>
    </Show>
  );
}
