import { A, useNavigate } from '@solidjs/router';
import { createSignal, type JSX, onMount, Show } from 'solid-js';
import { canRematch, declineRematch, rematch } from '../../remote/actions.ts';
import { friendName, isRematchOffered } from '../../remote/remote-match.ts';
import { Dialog } from '../controls/dialog.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { type Connection, markShown } from './connection.ts';
import { DeliveryPanel } from './delivery-panel.tsx';
import { isRematchOpen, statusOf } from './status.ts';

/** The buttons under an ending: a rematch, and the last link where that has not gone. */
export function WayOn(props: { connection: Connection; onReview?: () => void }): JSX.Element {
  const navigate = useNavigate();
  const { connection } = props;
  const { messenger, state } = connection;
  const [isSending, setSending] = createSignal(false);
  const isOffered = (): boolean => isRematchOpen(state().remote);
  const isWithdrawn = (): boolean => isRematchOffered(state().remote) && !isOffered();
  const isUnsent = (): boolean => statusOf(connection) === 'not-sent' && !state().remote.halt;
  const decline = oneAtATime(async (): Promise<void> => {
    await messenger.act(declineRematch);
    await messenger.act(markShown(true));
    if (state().remote.relay) navigate('/', { replace: true });
  });
  onMount(() => messenger.act(markShown(true)));
  return (
    <>
      <p class="rematch-offer" role="status">
        {isOffered() && `${friendName(state().remote)} wants a rematch!`}
        {isWithdrawn() && `${friendName(state().remote)} offered a rematch, and has withdrawn it.`}
      </p>
      <Show when={isUnsent()}>
        <button type="button" class="button main" onClick={() => setSending(true)}>
          Send your friend the result
        </button>
      </Show>
      <div class="row fill">
        <Show
          when={isOffered()}
          fallback={
            <A href="/" class="button">
              Main menu
            </A>
          }
        >
          <button type="button" class="button" onClick={decline}>
            No, thanks
          </button>
        </Show>
        <Show when={props.onReview}>
          <button type="button" class="button" onClick={props.onReview}>
            Review
          </button>
        </Show>
        <Show when={canRematch(state().remote, state().progress) && !isWithdrawn()}>
          <button type="button" class="button" classList={{ main: !isUnsent() }} onClick={() => messenger.act(rematch)}>
            Rematch
          </button>
        </Show>
      </div>
      <Show when={isSending()}>
        <Dialog title="Send the result" onClose={() => setSending(false)}>
          <DeliveryPanel connection={connection} onPasted={() => setSending(false)} />
        </Dialog>
      </Show>
    </>
  );
}
