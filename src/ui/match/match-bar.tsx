import { A } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { Icon, IconButton } from '../controls/icon.tsx';
import { flagIcon, houseIcon, listIcon } from '../controls/icons.ts';
import { bindKeys } from '../controls/keys.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { type Guide, GuideButton } from './guide.tsx';

interface MatchBarProps {
  guide: Guide;
  /** Who would be giving up. Left out once the match is over. */
  quitter?: string;
  onGiveUp: () => void;
  children: JSX.Element;
}

/** The top of every match: the menu, what is going on, and the how-to. */
export function MatchBar(props: MatchBarProps): JSX.Element {
  const [shown, setShown] = createSignal<'menu' | 'give-up' | null>(null);
  const close = (): null => setShown(null);
  const giveUp = (): void => {
    close();
    props.onGiveUp();
  };
  bindKeys({ escape: () => setShown('menu') });
  return (
    <header class="bar match-bar">
      <IconButton svg={listIcon} label="Menu" onClick={() => setShown('menu')} />
      {props.children}
      <GuideButton guide={props.guide} />
      <Show when={shown() === 'menu'}>
        <Dialog title="Menu" onClose={close}>
          <div class="row fill">
            <A href="/" class="button main">
              <Icon svg={houseIcon} />
              Main menu
            </A>
            <Show when={props.quitter}>
              <button type="button" class="button danger" onClick={() => setShown('give-up')}>
                <Icon svg={flagIcon} />
                Give up
              </button>
            </Show>
          </div>
          <Show when={props.quitter}>
            <p class="hint">If you leave, this match waits for you under Continue.</p>
          </Show>
          <SettingsForm />
        </Dialog>
      </Show>
      <Show when={shown() === 'give-up'}>
        <Dialog title="Give up?" onClose={close}>
          <p>The match ends now, as a loss for {props.quitter}.</p>
          <div class="row fill">
            <button type="button" class="button" autofocus onClick={close}>
              Keep playing
            </button>
            <button type="button" class="button danger" onClick={giveUp}>
              Yes, give up
            </button>
          </div>
        </Dialog>
      </Show>
    </header>
  );
}
