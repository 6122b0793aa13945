import { createSignal, For, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { checkIcon } from '../controls/icons.ts';
import type { Mark } from './marks.ts';
import { Section } from './section.tsx';

export interface Exhibit {
  /** It is a silhouette until the logbook has this. */
  mark: Mark;
  /** With this too, it is shown as beaten. */
  beatenMark?: Mark;
  name: string;
  sprite: string;
  type?: string;
  card(): JSX.Element;
}

interface GalleryProps {
  title: string;
  /** Says where they are found, until all of them are. */
  hint: string;
  exhibits: Exhibit[];
  marks: string[];
}

/** Things to collect. One that has been met opens its card. */
export function Gallery(props: GalleryProps): JSX.Element {
  const [opened, setOpened] = createSignal<Exhibit>();
  const has = (mark: Mark | undefined): boolean => mark !== undefined && props.marks.includes(mark);
  const count = (): number => props.exhibits.filter(({ mark }) => has(mark)).length;
  return (
    <>
      <Section title={props.title} count={count()} of={props.exhibits.length}>
        <Show when={count() < props.exhibits.length}>
          <p class="hint">{props.hint}</p>
        </Show>
        <ul class="gallery">
          <For each={props.exhibits}>
            {(exhibit) => (
              <li>
                <Show when={has(exhibit.mark)} fallback={<img class="unmet" src={exhibit.sprite} alt="Not met yet" />}>
                  <button type="button" class="button" data-type={exhibit.type} onClick={() => setOpened(exhibit)}>
                    <img src={exhibit.sprite} alt="" />
                    {exhibit.name}
                    <Show when={has(exhibit.beatenMark)}>
                      <span class="badge">
                        <Icon svg={checkIcon} /> Beaten
                      </span>
                    </Show>
                  </button>
                </Show>
              </li>
            )}
          </For>
        </ul>
      </Section>
      <Show when={opened()} keyed>
        {({ card }) => (
          <Dialog title={props.title} class="exhibit" onClose={() => setOpened()}>
            {card()}
          </Dialog>
        )}
      </Show>
    </>
  );
}
