import { registerSW } from 'virtual:pwa-register';
import { createSignal } from 'solid-js';
import { notify } from './notices.tsx';

/** The API is missing without HTTPS, and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** A worker takes control only once everything is cached. */
const [isReadyOffline, setReadyOffline] = createSignal(Boolean(workers?.controller));

export { isReadyOffline };

/** An update waits until a player accepts it, and then reloads only that player's tab. */
export function registerServiceWorker(): void {
  let isAcceptedHere = false;
  const offer = (message: string, label: string, run: () => void): void =>
    notify({ topic: 'update', message, action: { label, run } });

  const activateUpdate = registerSW({
    onNeedRefresh: () =>
      offer('A new version is ready. Your matches will still be here.', 'Update', () => {
        isAcceptedHere = true;
        activateUpdate();
      }),
    // By default the plugin reloads every tab except one on its first visit. The listener below handles all tabs
    // instead.
    onNeedReload() {},
  });

  workers?.addEventListener('controllerchange', () => {
    if (isAcceptedHere) location.reload();
    else if (isReadyOffline()) offer('The game was updated in another tab.', 'Reload', () => location.reload());
    setReadyOffline(true);
  });
}
