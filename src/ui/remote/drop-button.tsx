import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { canDrop, drop } from '../../remote/actions.ts';
import { Dialog } from '../controls/dialog.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { notify } from '../shell/notices.tsx';
import { type Connection, markShown } from './connection.ts';

export function DropButton(props: { connection: Connection }): JSX.Element {
  const navigate = useNavigate();
  const { messenger, state } = props.connection;
  const [isAsking, setAsking] = createSignal(false);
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
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Drop the match
      </button>
      <Show when={isAsking()}>
        <Dialog title="Drop the match?" onClose={() => setAsking(false)}>
          <p>This is for a match that your friend has left. It ends now, and counts for neither side.</p>
          <div class="row fill">
            <button type="button" class="button" autofocus onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" class="button danger" onClick={dropIt}>
              Yes, drop it
            </button>
          </div>
        </Dialog>
      </Show>
    </Show>
  );
}
