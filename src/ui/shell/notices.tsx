import { createSignal, For, type JSX, Show } from 'solid-js';
import { IconButton } from '../controls/icon.tsx';
import { xIcon } from '../controls/icons.ts';

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  message: string;
  action?: { label: string; run: () => void };
}

const [notices, setNotices] = createSignal<Notice[]>([]);

export function dismiss(topic: string): void {
  setNotices((shown) => shown.filter((notice) => notice.topic !== topic));
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  setNotices((shown) => [...shown, notice]);
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      <For each={notices()}>
        {({ topic, message, action }) => (
          <div class="panel">
            <p>{message}</p>
            <Show when={action}>
              <button type="button" class="button main" onClick={action?.run}>
                {action?.label}
              </button>
            </Show>
            <IconButton svg={xIcon} label="Dismiss" onClick={() => dismiss(topic)} />
          </div>
        )}
      </For>
    </aside>
  );
}
