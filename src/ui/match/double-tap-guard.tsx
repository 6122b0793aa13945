import type { JSX } from 'solid-js';
import { createHandOver } from './hand-over.ts';

/** For controls that appear under a finger: the press that brought them, or its double, does not press them too. */
export function DoubleTapGuard(props: { class: string; label: string; children: JSX.Element }): JSX.Element {
  const handOver = createHandOver();
  handOver.begin();
  const screen = (event: Event): void => {
    if (handOver.admitsInput()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <fieldset
      class={props.class}
      aria-label={props.label}
      aria-disabled={!handOver.isSettled()}
      on:click={{ handleEvent: screen, capture: true }}
    >
      {props.children}
    </fieldset>
  );
}
