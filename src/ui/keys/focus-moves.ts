import type { Direction } from './key-map.ts';

/** Lists and text areas are left to Tab, since an arrow that went on through one would change it. */
const ARROW_STOPS =
  ':is(button, a[href], summary, input:not([type=radio]), :checked:not(option), [tabindex="0"]):not(:disabled)';
/** Neighbours may overlap by this many pixels, as pressed buttons and shadows make them. */
const OVERLAP = 8;

/** Whether the focus is on nothing that a key could operate. */
export function isIdle(focused: Element | null): boolean {
  return !focused || focused.matches('body, h1, h2, dialog');
}

export function visibleIn(scope: Element, selector: string): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter((element) => element.getClientRects().length > 0);
}

/** A radio button is hidden in its label, which is what the player sees. */
function boxOf(element: Element): DOMRect {
  return (element.closest('label') ?? element).getBoundingClientRect();
}

/** How far one box lies from another in a direction. It is infinite if the box does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [rows, columns]: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const offsetX = to.x + to.width / 2 - from.x - from.width / 2;
  const offsetY = to.y + to.height / 2 - from.y - from.height / 2;
  if ((rows ? gapY : gapX) < -OVERLAP || offsetX * columns + offsetY * rows <= 0) return Number.POSITIVE_INFINITY;
  // Up and down go to the next row, however far aside it is. Left and right keep to their own row.
  return rows ? gapY + Math.abs(offsetX) / 10 : gapX + 4 * Math.abs(offsetY);
}

/** The nearest control in a direction, from the smallest group around `from` that has one. */
function neighbour(from: Element, direction: Direction, group = from.parentElement): HTMLElement | undefined {
  if (!group) return undefined;
  const box = boxOf(from);
  const [nearest] = visibleIn(group, ARROW_STOPS)
    // A group with one tab stop is entered at that stop.
    .filter((element) => element.tabIndex >= 0 || element.closest('fieldset')?.contains(from))
    .map((element) => ({ element, away: distance(box, boxOf(element), direction) }))
    .filter(({ away }) => Number.isFinite(away))
    .sort((one, other) => one.away - other.away);
  return nearest?.element ?? (group.matches('dialog') ? undefined : neighbour(from, direction, group.parentElement));
}

function canScroll({ scrollTop, scrollHeight, clientHeight }: Element, rows: number): boolean {
  return rows < 0 ? scrollTop > 0 : rows > 0 && scrollTop + clientHeight < scrollHeight - 1;
}

/** Whether the focused control has its own use for an arrow: a caret, a slider, a choice, or text to scroll. */
function keepsArrow(focused: Element, [rows]: Direction): boolean {
  if (focused.matches('input')) return rows === 0;
  return focused.matches('select, textarea') || (focused.matches('section') && canScroll(focused, rows));
}

/** Whether a dialog has text to scroll through before the next control comes into sight. */
function scrollsFirst(next: Element, [rows]: Direction): boolean {
  const dialog = next.closest('dialog');
  if (!dialog || !canScroll(dialog, rows)) return false;
  const [box, frame] = [boxOf(next), boxOf(dialog)];
  return Math.max(box.top - frame.bottom, frame.top - box.bottom) > box.height;
}

/** The part of the page that an idle focus belongs to. */
function surroundings(focused: Element): Element {
  return focused.closest('dialog, section') ?? document.querySelector('dialog[open]') ?? document.body;
}

function firstControl(focused: Element): HTMLElement | undefined {
  const controls = visibleIn(surroundings(focused), ARROW_STOPS).filter(({ tabIndex }) => tabIndex >= 0);
  return controls.find((control) => !control.closest('header')) ?? controls.at(0);
}

/** Moves the focus one control in a direction. Returns false when the arrow is left to the browser. */
export function moveFocus(focused: Element, direction: Direction): boolean {
  if (keepsArrow(focused, direction)) return false;
  const next = isIdle(focused) ? firstControl(focused) : neighbour(focused, direction);
  if (next && scrollsFirst(next, direction)) return false;
  next?.focus();
  // At the edge of the page, Up and Down still must not change a choice or a slider.
  return next !== undefined || focused.matches('[type=radio], [type=range]');
}

/**
 * Enter, where it would do nothing, goes to the main button. From a lobby's heading or its choices it presses that
 * button too, as it would submit a form. Returns whether there was a button to go to.
 */
export function goToMainButton(focused: Element): boolean {
  const isChoice = focused.matches('[type=radio]:not(form *)');
  if (!isChoice && !isIdle(focused)) return false;
  const scope = isChoice ? (focused.closest('dialog') ?? document.body) : surroundings(focused);
  const buttons = visibleIn(scope, '.button.main');
  const confirm = buttons.find((button) => button.closest('.confirm'));
  const main = confirm ?? buttons.at(0) ?? (isChoice ? undefined : firstControl(focused));
  main?.focus();
  if (focused.matches('h1') || isChoice) confirm?.click();
  return main !== undefined;
}
