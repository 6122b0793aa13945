import { createUniqueId, type JSX, onCleanup, onMount } from 'solid-js';
import { createBackStep } from '../navigation/back.ts';
import { IconButton } from './icon.tsx';
import { xIcon } from './icons.ts';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: JSX.Element;
}

/** A modal that is open for as long as it is rendered. Back closes it. */
export function Dialog(props: DialogProps): JSX.Element {
  const titleId = createUniqueId();
  createBackStep(() => props.onClose());
  let dialog!: HTMLDialogElement;
  // The dialog opens after the screen behind it has set its focus, so that closing returns the focus there.
  onMount(() => queueMicrotask(() => dialog.isConnected && dialog.showModal()));
  // Closing the dialog restores the earlier focus. Only removing it would not.
  onCleanup(() => dialog.close());
  return (
    <dialog
      ref={dialog}
      class={`panel stack ${props.class ?? ''}`}
      aria-labelledby={titleId}
      onClose={() => dialog.isConnected && props.onClose()}
    >
      <header>
        <h2 id={titleId}>{props.title}</h2>
        <IconButton svg={xIcon} label="Close" onClick={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}
