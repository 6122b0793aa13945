import { listen } from './listen.ts';

/** A key belongs to the game unless it is being typed, is a browser's shortcut, or a dialog is open. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isTyped = event.target instanceof Element && event.target.matches('input:not([type=radio]), select, textarea');
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return !isTyped && !isShortcut && !document.querySelector('dialog[open]');
}

/** Binds keys by their lower-case character or name. Digits also go by position, so they work on AZERTY. */
export function bindKeys(bindings: Record<string, (() => void) | undefined>): void {
  listen('keydown', (event) => {
    const action = bindings[event.key.toLowerCase()] ?? bindings[event.code.replace(/^Digit/, '')];
    if (!action || event.repeat || event.defaultPrevented || !isGameKey(event)) return;
    event.preventDefault();
    action();
  });
}
