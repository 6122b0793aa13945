import { onCleanup } from 'solid-js';

/** Listens on the window for as long as the calling component lives. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener);
  onCleanup(() => window.removeEventListener(type, listener));
}
