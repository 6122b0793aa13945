import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../ecs/result.ts';
import { readRelay } from '../../remote/relay-address.ts';
import { Choice } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { changeSettings } from '../state/settings.ts';
import { allowRelay, relayNotice, relayObstacle, usualRelay } from './relay-choice.ts';

interface RelayDialogProps {
  relay: string | null;
  action: string;
  onChosen(relay: string | null): unknown;
  onClose(): void;
}

/** Chooses how moves will travel, and tells the player who will see what. */
export function RelayDialog(props: RelayDialogProps): JSX.Element {
  const [usual] = createResource(usualRelay);
  const [usesRelay, setUsesRelay] = createSignal(props.relay !== null);
  const [typed, setTyped] = createSignal(props.relay ?? '');
  const [problem, setProblem] = createSignal('');
  const choice = (): Result<string | null> =>
    usesRelay() ? readRelay(typed().trim() || (usual() ?? '')) : accept(null);
  const notice = (): string => {
    const relay = choice();
    return relay.ok ? relayNotice(relay.value) : '';
  };
  const confirm = oneAtATime(async (): Promise<void> => {
    const relay = choice();
    if (!relay.ok) return void setProblem(relay.reason);
    const obstacle = relay.value && relayObstacle(relay.value);
    if (obstacle) return void setProblem(obstacle);
    await changeSettings({ relay: relay.value === usual() ? undefined : relay.value });
    await allowRelay(relay.value);
    await props.onChosen(relay.value);
  });
  return (
    <Dialog title="How moves travel" onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          confirm();
        }}
      >
        <Choice
          legend="Send them by"
          options={[
            [true, 'A relay'],
            [false, 'Links alone'],
          ]}
          value={usesRelay()}
          onChange={setUsesRelay}
        />
        <Show when={usesRelay()}>
          <label class="field">
            The relay’s address
            <input
              value={typed()}
              placeholder={usual()}
              inputmode="url"
              autocapitalize="off"
              autocomplete="off"
              spellcheck={false}
              onInput={({ target }) => setTyped(target.value)}
            />
          </label>
        </Show>
        <p>{notice()}</p>
        <p class="hint">
          {usesRelay()
            ? 'Any ntfy server will do. It keeps a move for 12 hours: for slower play, send each move’s link too.'
            : 'A link never expires, so this suits a move a day.'}
        </p>
        <p class="problem" role="alert">
          {problem()}
        </p>
        <button type="submit" class="button main" autofocus>
          {props.action}
        </button>
      </form>
    </Dialog>
  );
}
