import { listen } from '../controls/listen.ts';

/** For the home screen, which is kept small: the layers load when a key is first pressed, and are handed that key. */
export function loadKeysOnDemand(): void {
  listen('keydown', async (event) => (await import('./layers.ts')).pressKey(event));
}
