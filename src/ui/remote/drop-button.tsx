import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { canDrop, drop } from '../../remote/actions.ts';
import { ConfirmDialog } from '../controls/confirm-dialog.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { notify } from '../shell/notices.tsx';
import { now } from './clock.ts';
import { type Connection, markShown } from './connection.ts';

/** Without this wait, a player who is about to lose could drop the match straight after a move. */
const SILENCE_MINUTES = 10;

export function DropButton(props: { connection: Connection }): JSX.Element {
  const navigate = useNavigate();
  const { messenger, state } = props.connection;
  const [isAsking, setAsking] = createSignal(false);
  const isTooSoon = (): boolean =>
    state().progress.stage === 'play' && now() - state().remote.updated < SILENCE_MINUTES * 60_000;
  const dropIt = oneAtATime(async (): Promise<void> => {
    const dropped = await messenger.act(drop);
    setAsking(false);
    if (!dropped.ok) return notify({ topic: 'drop', message: dropped.reason, isBrief: true });
    await messenger.act(markShown(true));
    // With no relay, the friend learns of it only from the link on the next screen.
    if (state().remote.relay || !state().remote.friendKey) navigate('/', { replace: true });
  });
  return (
    <Show when={canDrop(state().remote, state().progress)}>
      <Show
        when={!isTooSoon()}
        fallback={
          <p class="hint">
            If your friend has left, you can drop the match here after {SILENCE_MINUTES} minutes with no move.
          </p>
        }
      >
        <button type="button" class="button" onClick={() => setAsking(true)}>
          Drop the match
        </button>
      </Show>
      <Show when={isAsking()}>
        <ConfirmDialog
          title="Drop the match?"
          no="Keep it"
          yes="Yes, drop it"
          onYes={dropIt}
          onClose={() => setAsking(false)}
        >
          {state().remote.friendKey
            ? 'This is for a match that your friend has left. It ends now, and counts for neither side.'
            : 'Nobody has joined yet. The invitation ends now, and counts for nothing.'}
        </ConfirmDialog>
      </Show>
    </Show>
  );
}
