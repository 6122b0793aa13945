import { A } from '@solidjs/router';
import { For, type JSX, onMount, Show } from 'solid-js';
import { Icon } from '../controls/icon.tsx';
import { playIcon } from '../controls/icons.ts';
import { createRemembered } from '../navigation/remembered.ts';
import type { PastPlay } from './history.ts';

const PAGE_LENGTH = 20;

/** `past` is undefined while it loads. */
export function PastList(props: { past: PastPlay | undefined }): JSX.Element {
  const [shown, setShown] = createRemembered('records length', PAGE_LENGTH);
  const [opened, setOpened] = createRemembered('records row', '');
  /** Coming back from a row's replay leads to that row, once. */
  const returnTo = (row: HTMLElement): void =>
    onMount(() => {
      setOpened('');
      row.focus();
    });
  const rows = (): PastPlay['rows'] => props.past?.rows ?? [];
  return (
    <section class="panel stack">
      <h2>{props.past?.title ?? 'Past matches'}</h2>
      <ul class="past-matches">
        <For
          each={rows()
            .slice(-shown())
            .reverse()
            .map((listing) => listing())}
          fallback={<li>{props.past ? 'None yet. Every finished one can be watched here.' : 'Loading…'}</li>}
        >
          {({ href, title, details }) => (
            <li>
              <A
                href={href}
                class="button"
                ref={(row) => href === opened() && returnTo(row)}
                onClick={() => setOpened(href)}
              >
                <span>
                  {title}
                  <small>{details.filter(Boolean).join(' · ')}</small>
                </span>
                <Icon svg={playIcon} />
              </A>
            </li>
          )}
        </For>
      </ul>
      <Show when={rows().length > shown()}>
        <button type="button" class="button" onClick={() => setShown(shown() * 2)}>
          Show more of {rows().length.toLocaleString('en')}
        </button>
      </Show>
    </section>
  );
}
