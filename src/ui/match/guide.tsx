import './match.css';
import { type Component, createSignal, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Dialog } from '../controls/dialog.tsx';
import { IconButton } from '../controls/icon.tsx';
import { questionMarkIcon } from '../controls/icons.ts';
import { COMMON_KEYS, type KeyMap } from '../keys/key-map.ts';
import { KeysDialog } from '../keys/keys-dialog.tsx';
import { bindKeys } from '../keys/layers.ts';

/** A game's how-to pages and its list of keys. */
export interface Guide {
  pages: { title: string; Body: Component }[];
  keys: KeyMap;
}

function HowTo(props: { guide: Guide; onKeys: () => void; onClose: () => void }): JSX.Element {
  const [index, setIndex] = createSignal(0);
  const isLast = (): boolean => index() === props.guide.pages.length - 1;
  return (
    <Dialog title={props.guide.pages[index()].title} class="how-to" onClose={props.onClose}>
      <div class="stack page" aria-live="polite">
        <Dynamic component={props.guide.pages[index()].Body} />
      </div>
      <div class="row">
        <span class="hint">
          {index() + 1} of {props.guide.pages.length}
        </span>
        <button type="button" class="button" onClick={() => (isLast() ? props.onKeys() : props.onClose())}>
          {isLast() ? 'Keys' : 'Skip'}
        </button>
        <button
          type="button"
          class="button main"
          autofocus
          onClick={() => (isLast() ? props.onClose() : setIndex(index() + 1))}
        >
          {isLast() ? 'Got it' : 'Next'}
        </button>
      </div>
    </Dialog>
  );
}

/** A guide's dialogs, and the way to open its how-to. That never opens by itself: a game teaches by its tips. */
export function createGuide(guide: Guide): { open(): void; dialogs: JSX.Element } {
  const [shown, setShown] = createSignal<'how-to' | 'keys' | null>(null);
  const close = (): null => setShown(null);
  bindKeys(COMMON_KEYS, { help: () => setShown('keys') });
  const dialogs = (
    <>
      <Show when={shown() === 'how-to'}>
        <HowTo guide={guide} onKeys={() => setShown('keys')} onClose={close} />
      </Show>
      <Show when={shown() === 'keys'}>
        <KeysDialog keys={guide.keys} onClose={close} />
      </Show>
    </>
  );
  return { open: () => setShown('how-to'), dialogs };
}

export function GuideButton(props: { guide: Guide }): JSX.Element {
  const { open, dialogs } = createGuide(props.guide);
  return (
    <>
      <IconButton svg={questionMarkIcon} label="How to play" onClick={open} />
      {dialogs}
    </>
  );
}
