import { createUniqueId, type JSX, onCleanup, onMount } from 'solid-js';
import { IconButton } from './icon.tsx';
import { xIcon } from './icons.ts';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: JSX.Element;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const titleId = createUniqueId();
  let dialog!: HTMLDialogElement;
  onMount(() => dialog.showModal());
  // Closing, unlike removing, hands the focus back to where it was.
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
