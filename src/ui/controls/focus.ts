import { onMount } from 'solid-js';
import { isIdle } from '../keys/focus-moves.ts';

/** A `ref` that takes the focus when its element appears, so that keys and screen readers start there. */
export function takeFocus(element: HTMLElement): void {
  onMount(() => element.focus({ preventScroll: true }));
}

/** A `ref` that takes the focus only if no other control has it. */
export function takeIdleFocus(element: HTMLElement): void {
  onMount(() => isIdle(document.activeElement) && element.focus({ preventScroll: true }));
}
