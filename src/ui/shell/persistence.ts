import { createSignal } from 'solid-js';

/** Whether the browser has agreed not to clear the storage. Undefined until it has answered. */
const [isStoragePersistent, setStoragePersistent] = createSignal<boolean>();

export { isStoragePersistent };

/** The API is missing without HTTPS. */
const storage: StorageManager | undefined = navigator.storage;
let hasAsked = false;

async function recordAnswer(answer: Promise<boolean> | undefined): Promise<void> {
  setStoragePersistent((await answer?.catch(() => false)) ?? false);
}

recordAnswer(storage?.persisted());

/** Asks for persistent storage. Firefox prompts the player, so this is called only once there is a result to keep. */
export function askToKeepStorage(): void {
  if (!hasAsked && !isStoragePersistent()) recordAnswer(storage?.persist());
  hasAsked = true;
}
