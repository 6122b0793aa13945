import { A } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { SEATS, type Seat } from '../../ecs/seat.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon, IconButton } from '../controls/icon.tsx';
import { flagIcon, houseIcon, listIcon } from '../controls/icons.ts';
import { type MenuItem, MenuItems } from '../controls/menu-items.tsx';
import { COMMON_KEYS, type KeyMap } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { type Guide, GuideButton } from './guide.tsx';
import { usePurpose } from './purpose.ts';
import { isPerson, seatNames } from './seats.ts';

interface GiveUpProps {
  session: { saved: SavedMatch; outcome(): unknown; giveUp(seat: Seat): void };
  /** The seats that may give up. By default, every person's seat may. */
  quitters?: Seat[];
}

export function GiveUpDialog(props: GiveUpProps & { onClose: () => void }): JSX.Element {
  const { giveUpWarning } = usePurpose();
  const { seats } = props.session.saved;
  const people = props.quitters ?? SEATS.filter((seat) => isPerson(seats[seat]));
  const giveUp = (seat: Seat): void => {
    props.session.giveUp(seat);
    props.onClose();
  };
  return (
    <Dialog title="Give up?" onClose={props.onClose}>
      <p>{giveUpWarning}</p>
      <div class="row fill">
        <button type="button" class="button" autofocus onClick={props.onClose}>
          Keep playing
        </button>
        <For each={people}>
          {(seat) => (
            <button type="button" class="button danger" onClick={() => giveUp(seat)}>
              {people.length > 1 ? `${seatNames(seats)[seat]} gives up` : 'Yes, give up'}
            </button>
          )}
        </For>
      </div>
    </Dialog>
  );
}

const TO_MAIN_MENU = { label: 'Main menu', href: '/', note: 'If you leave, this match waits for you under Continue.' };

/** The button that opens a match's menu. A game may add `items`, and `keys` to open it where Esc has another use. */
export function MatchMenu(props: GiveUpProps & { items?: MenuItem[]; keys?: KeyMap<'menu'> }): JSX.Element {
  const { wayOut = TO_MAIN_MENU } = usePurpose();
  const [shown, setShown] = createSignal<'menu' | 'give-up' | null>(null);
  const close = (): null => setShown(null);
  bindKeys(COMMON_KEYS, { back: () => setShown('menu') });
  if (props.keys) bindKeys(props.keys, { menu: () => setShown('menu') });
  return (
    <>
      <IconButton svg={listIcon} label="Menu" onClick={() => setShown('menu')} />
      <Show when={shown() === 'menu'}>
        <Dialog title="Menu" onClose={close}>
          <div class="row fill">
            <A href={wayOut.href} replace={wayOut !== TO_MAIN_MENU} class="button main">
              <Icon svg={houseIcon} />
              {wayOut.label}
            </A>
            <Show when={!props.session.outcome()}>
              <button type="button" class="button danger" onClick={() => setShown('give-up')}>
                <Icon svg={flagIcon} />
                Give up
              </button>
            </Show>
            <MenuItems items={props.items} onClose={close} />
          </div>
          <Show when={!props.session.outcome()}>
            <p class="hint">{wayOut.note}</p>
          </Show>
          <SettingsForm />
        </Dialog>
      </Show>
      <Show when={shown() === 'give-up'}>
        <GiveUpDialog session={props.session} quitters={props.quitters} onClose={close} />
      </Show>
    </>
  );
}

interface MatchBarProps extends GiveUpProps {
  guide: Guide;
  menuItems?: MenuItem[];
  children: JSX.Element;
}

/** The top of a turn-based match: the menu, what is going on, and the how-to. */
export function MatchBar(props: MatchBarProps): JSX.Element {
  const { BarTool } = usePurpose();
  return (
    <header class="bar match-bar">
      <MatchMenu session={props.session} quitters={props.quitters} items={props.menuItems} />
      {props.children}
      {BarTool && <BarTool />}
      <GuideButton guide={props.guide} />
    </header>
  );
}

/** Shows whose turn it is. A long name is cut short, so that the word "turn" stays visible. */
export function WhoseTurn(props: { name: string }): JSX.Element {
  return (
    <span class="whose-turn">
      <span>{props.name}’s</span> turn
    </span>
  );
}
