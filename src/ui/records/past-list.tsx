import { A } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { Icon } from '../controls/icon.tsx';
import { playIcon } from '../controls/icons.ts';

const PAGE_LENGTH = 20;

export interface Listing {
  href: string;
  title: string;
  details: (string | false | undefined)[];
}

interface PastListProps<Item> {
  title: string;
  /** Oldest first. Undefined while they load. */
  items: Item[] | undefined;
  listingOf: (item: Item) => Listing;
}

export function PastList<Item>(props: PastListProps<Item>): JSX.Element {
  const [shown, setShown] = createSignal(PAGE_LENGTH);
  const items = (): Item[] => props.items ?? [];
  return (
    <section class="panel stack">
      <h2>{props.title}</h2>
      <ul class="past-matches">
        <For
          each={items().slice(-shown()).reverse().map(props.listingOf)}
          fallback={<li>{props.items ? 'None yet. Every finished one can be watched here.' : 'Loading…'}</li>}
        >
          {({ href, title, details }) => (
            <li>
              <A href={href} class="button">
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
      <Show when={items().length > shown()}>
        <button type="button" class="button" onClick={() => setShown(shown() * 2)}>
          Show more of {items().length.toLocaleString('en')}
        </button>
      </Show>
    </section>
  );
}
