import { createSignal } from 'solid-js';

/** Undefined until the browser has answered. */
const [isStoragePromised, setStoragePromised] = createSignal<boolean>();

export { isStoragePromised };

/** Undefined without HTTPS. */
const storage: StorageManager | undefined = navigator.storage;
let hasAsked = false;

async function learn(answer: Promise<boolean> | undefined): Promise<void> {
  setStoragePromised((await answer?.catch(() => false)) ?? false);
}

learn(storage?.persisted());

/** Firefox puts the question to the player, so it waits until there is a result worth keeping. */
export function askToKeepStorage(): void {
  if (!hasAsked && !isStoragePromised()) learn(storage?.persist());
  hasAsked = true;
}
