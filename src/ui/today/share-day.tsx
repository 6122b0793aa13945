import { createSignal, type JSX, Show } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { shareNetworkIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { SendButtons } from '../sharing/send-buttons.tsx';

function ShareDialog(props: { text: string; onClose: () => void }): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  return (
    <Dialog title="Share your result" onClose={props.onClose}>
      <label class="field">
        It gives nothing away
        <textarea readonly rows="7" value={props.text} onFocus={({ target }) => target.select()} />
      </label>
      <SendButtons noun="text" data={{ text: props.text }} onReport={setReport} />
      <Report of={report()} />
    </Dialog>
  );
}

export function ShareDay(props: { text: string; isMain: boolean }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <button type="button" class="button" classList={{ main: props.isMain }} onClick={() => setOpen(true)}>
        <Icon svg={shareNetworkIcon} />
        Share
      </button>
      <Show when={isOpen()}>
        <ShareDialog text={props.text} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
