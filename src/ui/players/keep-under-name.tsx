import { createSignal, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { notify } from '../shell/notices.tsx';
import { currentPlayer } from '../state/overview.ts';
import { NameForm } from './name-form.tsx';
import { takeOwnName } from './own-name.ts';

/** Asks Guest for a name. It is shown where there is something to keep. */
export function KeepUnderName(props: { children: JSX.Element }): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  return (
    <Show when={!currentPlayer()}>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {props.children}
      </button>
      <Show when={isAsking()}>
        <Dialog title="Start your record" onClose={() => setAsking(false)}>
          <NameForm
            label="What’s your name?"
            action="Keep it"
            submit={takeOwnName}
            onDone={({ name }) => notify({ topic: 'name', message: `Welcome aboard, ${name}!`, isBrief: true })}
          />
          <p class="hint">All that you have played so far goes to this name.</p>
        </Dialog>
      </Show>
    </Show>
  );
}
