import { createSignal } from 'solid-js';
import { notify } from './notices.tsx';

const UPDATE_CHECK_MS = 30 * 60 * 1000;
const RETRY_MS = 1000;

/** The API is missing without HTTPS, and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** A worker takes control only once everything is cached. */
const [isReadyOffline, setReadyOffline] = createSignal(Boolean(workers?.controller));

export { isReadyOffline };

let isAcceptedHere = false;

function offer(message: string, label: string, run: () => void): void {
  notify({ topic: 'update', message, action: { label, run } });
}

/**
 * Chrome stops the old worker to make way for the new one. A request in that moment, even for the sound of this press,
 * starts it again, and the update then waits for up to five minutes. Only opening a page makes Chrome try again.
 */
function retryTakeOver(): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'icon.svg' });
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

function acceptUpdate({ waiting }: ServiceWorkerRegistration): void {
  isAcceptedHere = true;
  notify({ topic: 'update', message: 'Updating…' });
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  setInterval(() => waiting?.state === 'installed' && retryTakeOver(), RETRY_MS);
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const offerUpdate = (): void => {
    if (!registration.waiting || !registration.active) return;
    offer('A new version is ready. Your matches will still be here.', 'Update', () => acceptUpdate(registration));
  };
  const followDownload = (): void => registration.installing?.addEventListener('statechange', offerUpdate);
  registration.addEventListener('updatefound', followDownload);
  followDownload();
  offerUpdate();

  // The browser looks by itself only when a page loads, and an installed game may stay open for weeks. Looking fails
  // while offline.
  const look = (): unknown => document.hidden || registration.update().catch(() => {});
  document.addEventListener('visibilitychange', look);
  window.addEventListener('online', look);
  setInterval(look, UPDATE_CHECK_MS);
}

/** An update waits until a player accepts it, and then reloads only that player's tab. */
export function registerServiceWorker(): void {
  if (!workers || import.meta.env.DEV) return;
  // A browser that refuses the worker still plays, but never says that the game is ready offline.
  window.addEventListener('load', () =>
    workers
      .register('sw.js')
      .then(watchForUpdates)
      .catch(() => {}),
  );
  workers.addEventListener('controllerchange', () => {
    if (isAcceptedHere) location.reload();
    else if (isReadyOffline()) offer('The game was updated in another tab.', 'Reload', () => location.reload());
    setReadyOffline(true);
  });
}
