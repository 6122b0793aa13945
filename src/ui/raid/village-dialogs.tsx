import { createSignal, type JSX, Show } from 'solid-js';
import type { SavedVillage } from '../../storage/villages.ts';
import { ConfirmDialog } from '../controls/confirm-dialog.tsx';
import { Dialog } from '../controls/dialog.tsx';

export function DeleteVillageDialog(props: { name: string; onDelete: () => void; onClose: () => void }): JSX.Element {
  return (
    <ConfirmDialog
      title={`Delete ${props.name}?`}
      no="Keep it"
      yes="Yes, delete"
      onYes={props.onDelete}
      onClose={props.onClose}
    >
      This cannot be undone.
    </ConfirmDialog>
  );
}

interface SecretDialogProps {
  saved: SavedVillage;
  onOpen: () => void;
  onDelete: () => void;
  onClose: () => void;
}

/** Asks before someone else's village is opened, since the editor shows its traps. */
export function SecretDialog(props: SecretDialogProps): JSX.Element {
  const { name } = props.saved.village;
  const [isDeleting, setDeleting] = createSignal(false);
  return (
    <Show
      when={!isDeleting()}
      fallback={<DeleteVillageDialog name={name} onDelete={props.onDelete} onClose={props.onClose} />}
    >
      <Dialog title={name} onClose={props.onClose}>
        <p>
          {props.saved.secretOf === 'friend'
            ? 'This village was sent or imported.'
            : 'A Guest built this village in secret.'}{' '}
          Opening it shows where its traps are.
        </p>
        <button type="button" class="button main" autofocus onClick={() => props.onClose()}>
          Keep it secret
        </button>
        <button type="button" class="button" onClick={() => props.onOpen()}>
          Open it in the editor
        </button>
        <button type="button" class="button danger" onClick={() => setDeleting(true)}>
          Delete
        </button>
      </Dialog>
    </Show>
  );
}
