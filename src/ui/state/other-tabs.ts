import { onCleanup } from 'solid-js';
import { onWrite } from '../../storage/alerts.ts';

const channel = new BroadcastChannel('skirmish-isles');

export function tellOtherTabsOfWrites(): void {
  onWrite((keys) => channel.postMessage(keys));
}

/**
 * Calls `catchUp` when another tab has written a key that matches, for as long as the calling component lives. A hidden
 * tab waits until it is shown.
 */
export function followOtherTabs(keys: RegExp, catchUp: () => unknown): void {
  let isBehind = false;
  const catchUpIfShown = (): void => {
    if (!isBehind || document.hidden) return;
    isBehind = false;
    catchUp();
  };
  const listeners = new AbortController();
  const onMessage = ({ data }: MessageEvent<string[]>): void => {
    isBehind ||= data.some((key) => keys.test(key));
    catchUpIfShown();
  };
  channel.addEventListener('message', onMessage, listeners);
  document.addEventListener('visibilitychange', catchUpIfShown, listeners);
  onCleanup(() => listeners.abort());
}
