import type { JSX } from 'solid-js';

/** A panel of the logbook, headed by how much of it the player has. */
export function Section(props: { title: string; count: number; of: number; children: JSX.Element }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>
        {props.title}{' '}
        <span class="count" classList={{ complete: props.count === props.of }}>
          {props.count} of {props.of}
        </span>
      </h2>
      {props.children}
    </section>
  );
}
