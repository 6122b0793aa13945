import type { JSX } from 'solid-js';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  title: string;
  /** The words of the button that changes nothing. It has the focus. */
  no: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  /** What would follow. */
  children: JSX.Element;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.children}</p>
      <div class="row fill">
        <button type="button" class="button" autofocus onClick={() => props.onClose()}>
          {props.no}
        </button>
        <button type="button" class="button danger" onClick={() => props.onYes()}>
          {props.yes}
        </button>
      </div>
    </Dialog>
  );
}
