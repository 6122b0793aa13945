import './keys.css';
import { For, type JSX } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { COMMON_KEYS, type KeyMap } from './key-map.ts';
import { labelOf } from './key-names.ts';

const MOST_KEYS_SHOWN = 4;

function labelsOf(keys: string[]): string[] {
  const labels = keys.map(labelOf);
  return labels.length > MOST_KEYS_SHOWN ? [labels[0], '…', ...labels.slice(-1)] : labels;
}

/** The help is made from the key map that the screen binds, so the two cannot disagree. */
export function KeysDialog(props: { keys: KeyMap; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={props.onClose}>
      <dl class="keys">
        <For each={[...Object.values(props.keys), ...Object.values(COMMON_KEYS)]}>
          {({ keys, does }) => (
            <>
              <dt>
                <For each={labelsOf(keys)}>{(label) => <kbd translate="no">{label}</kbd>}</For>
              </dt>
              <dd>{does}</dd>
            </>
          )}
        </For>
      </dl>
    </Dialog>
  );
}
