import { createSignal, For, type JSX, Show } from 'solid-js';
import { IconButton } from '../controls/icon.tsx';
import { xIcon } from '../controls/icons.ts';

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  message: string;
  /** A brief notice is dismissed after a few seconds. */
  isBrief?: boolean;
  action?: { label: string; run: () => void };
}

const BRIEF_MS = 4000;

const [notices, setNotices] = createSignal<Notice[]>([]);

export function dismiss(topic: string): void {
  setNotices((shown) => shown.filter((notice) => notice.topic !== topic));
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  setNotices((shown) => [...shown, notice]);
  if (notice.isBrief) setTimeout(() => setNotices((shown) => shown.filter((each) => each !== notice)), BRIEF_MS);
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      <For each={notices()}>
        {({ topic, message, action, isBrief }) => (
          <div class="panel" classList={{ brief: isBrief }}>
            <p>{message}</p>
            <Show when={action}>
              <button type="button" class="button main" onClick={action?.run}>
                {action?.label}
              </button>
            </Show>
            <Show when={!isBrief}>
              <IconButton svg={xIcon} label="Dismiss" onClick={() => dismiss(topic)} />
            </Show>
          </div>
        )}
      </For>
    </aside>
  );
}
