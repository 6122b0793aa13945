import { createSignal, type JSX, onMount, Show } from 'solid-js';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import { readLine } from '../../ecs/fleet/typing.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { createRandom } from '../../ecs/random.ts';
import { IconButton } from '../controls/icon.tsx';
import { keyboardIcon } from '../controls/icons.ts';
import { isLargeScreen } from '../controls/large-screen.ts';
import type { MenuItem } from '../controls/menu-items.tsx';
import { bindKeys } from '../keys/layers.ts';
import { freshSeed } from '../match/seats.ts';
import { FLEET_KEYS } from './fleet-keys.ts';

/** This is kept outside the component, so that the command line stays open after a hand-over. */
const [isTyping, setTyping] = createSignal(false);

function stopTyping(): void {
  setTyping(false);
  document.querySelector<HTMLElement>('.main-board [tabindex="0"]')?.focus();
}

function typingItem(): MenuItem {
  return { svg: keyboardIcon, label: isTyping() ? 'Stop typing' : 'Type commands', run: () => setTyping(!isTyping()) };
}

/** On a phone, the match's menu has this in place of `TypingButton`. */
export function typingMenuItems(): MenuItem[] {
  return isLargeScreen() ? [] : [typingItem()];
}

export function TypingButton(): JSX.Element {
  return (
    <Show when={isLargeScreen()}>
      <IconButton svg={keyboardIcon} label={typingItem().label} onClick={typingItem().run} />
    </Show>
  );
}

interface CommandLineProps {
  view: FleetView;
  canAct: boolean;
  /** Returns whether the command was accepted. */
  onCommand: (command: FleetCommand) => boolean;
  onRefusal: (reason: string) => void;
}

function Line(props: CommandLineProps): JSX.Element {
  let input!: HTMLInputElement;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!props.canAct) {
      if (input.value) props.onRefusal(`“${input.value}” was not played, since it came before your turn.`);
      // Selected text gives way to whatever is typed next, and Enter alone sends it again.
      input.select();
      return;
    }
    const command = readLine(input.value, props.view, createRandom(freshSeed()));
    if (!command.ok) props.onRefusal(command.reason);
    if (command.ok && props.onCommand(command.value)) input.value = '';
    else input.select();
  };
  onMount(() => input.focus({ preventScroll: true }));
  bindKeys(FLEET_KEYS, { type: () => input.focus() });
  bindKeys(FLEET_KEYS, { stopTyping }, { within: () => input });
  return (
    <form class="command-line field" onSubmit={submit}>
      <input
        ref={input}
        aria-label="Command"
        placeholder={props.view.phase === 'place' ? 'B4 3 down, B4 B6, random, ready' : 'B4'}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="button" aria-disabled={!props.canAct}>
        Enter
      </button>
    </form>
  );
}

/** A text box that accepts the same commands as Fleet in the terminal. */
export function CommandLine(props: CommandLineProps): JSX.Element {
  bindKeys(FLEET_KEYS, { type: () => setTyping(true) }, { when: () => !isTyping() });
  return (
    <Show when={isTyping()}>
      <Line {...props} />
    </Show>
  );
}
