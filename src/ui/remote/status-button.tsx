import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { checksIcon, hourglassIcon, linkIcon, paperPlaneTiltIcon, qrCodeIcon, warningIcon } from '../controls/icons.ts';
import type { Connection } from './connection.ts';
import { DeliveryPanel } from './delivery-panel.tsx';
import { DropButton } from './drop-button.tsx';
import { needsAttention, STATUS_LABELS, type Status, statusOf } from './status.ts';

const ICONS: Partial<Record<Status, string>> = {
  invited: qrCodeIcon,
  sending: hourglassIcon,
  sent: paperPlaneTiltIcon,
  received: checksIcon,
  'by-link': linkIcon,
};

interface StatusButtonProps {
  connection: Connection;
  /** False while a move is being animated. */
  isAtRest: boolean;
}

/** Always shows how the last move has fared. Its dialog opens by itself when a link must be sent. */
export function StatusButton(props: StatusButtonProps): JSX.Element {
  const { connection } = props;
  const { state } = connection;
  const status = createMemo(() => statusOf(connection));
  const [isOpen, setOpen] = createSignal(false);
  const mustSendLink = createMemo(() => {
    const isStalled = status() === 'expired' || (status() === 'not-sent' && !state().remote.relay);
    return isStalled && props.isAtRest && !state().progress.ending;
  });
  createEffect(on(mustSendLink, (must) => must && setOpen(true)));
  return (
    <>
      <button
        type="button"
        class="button status-button"
        classList={{ danger: needsAttention(status()) }}
        aria-haspopup="dialog"
        data-repeats
        onClick={() => setOpen(true)}
      >
        <Icon svg={ICONS[status()] ?? warningIcon} />
        <span aria-live={needsAttention(status()) ? 'polite' : 'off'}>{STATUS_LABELS[status()]}</span>
      </button>
      <Show when={isOpen()}>
        <Dialog title={status() === 'invited' ? 'Invite a friend' : 'Your last move'} onClose={() => setOpen(false)}>
          <DeliveryPanel connection={connection} onPasted={() => setOpen(mustSendLink())} />
          <DropButton connection={connection} />
        </Dialog>
      </Show>
    </>
  );
}
