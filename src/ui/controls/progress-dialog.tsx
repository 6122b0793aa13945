import { type JSX, Show } from 'solid-js';
import { Dialog } from './dialog.tsx';

interface ProgressDialogProps {
  title: string;
  /** From 0 to 1. Undefined while it cannot be told. */
  share: number | undefined;
  onClose: () => void;
  children?: JSX.Element;
}

export function ProgressDialog(props: ProgressDialogProps): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Show when={props.share !== undefined} fallback={<progress aria-label="Progress" />}>
        <progress aria-label="Progress" value={props.share} />
      </Show>
      {props.children}
    </Dialog>
  );
}
