import { onMount } from 'solid-js';

/** A `ref` that takes the focus when its element appears, so that keys and screen readers start there. */
export function takeFocus(element: HTMLElement): void {
  onMount(() => element.focus({ preventScroll: true }));
}

/** A `ref` that takes the focus only if no other element has it. */
export function takeIdleFocus(element: HTMLElement): void {
  onMount(() => document.activeElement === document.body && element.focus({ preventScroll: true }));
}

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A key handler for a group of buttons: an arrow moves the focus to the nearest one that way, whatever the layout. */
export function moveFocusByArrows(event: KeyboardEvent & { currentTarget: HTMLElement; target: Element }): void {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const distanceTo = (button: Element): number => {
    const { x, y } = button.getBoundingClientRect();
    const ahead = (x - from.x) * direction[0] + (y - from.y) * direction[1];
    const aside = Math.abs((x - from.x) * direction[1] + (y - from.y) * direction[0]);
    return ahead > 8 ? ahead + 4 * aside : Number.POSITIVE_INFINITY;
  };
  const [nearest] = [...event.currentTarget.querySelectorAll('button')]
    .filter((button) => Number.isFinite(distanceTo(button)))
    .sort((one, other) => distanceTo(one) - distanceTo(other));
  nearest?.focus();
}
