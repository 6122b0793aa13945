import { createSignal, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon } from '../controls/icons.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const [isInstalled, setInstalled] = createSignal(window.matchMedia('(display-mode: standalone)').matches);
let offer: InstallOffer | undefined;

export function watchForInstallOffer(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallOffer;
  });
  window.addEventListener('appinstalled', () => setInstalled(true));
}

export function isInIosBrowser(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return !isInstalled() && (/iPhone|iPad/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1));
}

function instructions(): string {
  if (!window.isSecureContext) return 'Browsers install only from an https:// address, so open the game from one.';
  if (isInIosBrowser()) {
    return 'Tap Share, then Add to Home Screen. The installed game starts with no records: export yours under Players, and import them there.';
  }
  return 'Open your browser’s menu and choose Install, Add to Home screen or Add to Dock. If it has none of these, bookmark this page: it works offline all the same.';
}

export function InstallButton(): JSX.Element {
  const [isExplaining, setExplaining] = createSignal(false);
  const install = (): void => {
    if (offer) offer.prompt();
    else setExplaining(true);
    // The browser's install prompt can be shown only once.
    offer = undefined;
  };
  return (
    <Show when={!isInstalled()}>
      <button type="button" class="button" onClick={install}>
        <Icon svg={downloadSimpleIcon} />
        Install
      </button>
      <Show when={isExplaining()}>
        <Dialog title="Install the game" onClose={() => setExplaining(false)}>
          <p>{instructions()}</p>
        </Dialog>
      </Show>
    </Show>
  );
}
