import { controlOf, FIELDS, forgetPresses, judge, type Press, shownSince } from './presses.ts';
import { watchScreenChanges } from './shown-at.ts';

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function intercept<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener, true);
}

function guardPointers(): void {
  let press: Press | undefined;
  let downAt: number | undefined;
  intercept('pointerdown', (event) => {
    const control = controlOf(event.target);
    downAt = event.timeStamp;
    press = control ? judge({ control, place: { x: event.x, y: event.y }, time: downAt }) : undefined;
    if (press?.isDropped) event.stopPropagation();
  });
  intercept('pointerup', ({ timeStamp }) => {
    if (press) press.time = timeStamp;
  });
  // The finger scrolled, and so pressed nothing.
  intercept('pointercancel', () => {
    forgetPresses();
    downAt = undefined;
  });
  // This is the event that moves the focus, or a slider.
  intercept('mousedown', (event) => press?.isDropped && drop(event));
  intercept('click', (event) => {
    const control = controlOf(event.target);
    // A click with no pointer before it comes from a key or a screen reader.
    if (event.detail === 0 || downAt === undefined) return;
    if (press?.isDropped || (control && shownSince(control) > downAt)) drop(event);
    downAt = undefined;
  });
}

function guardKeys(): void {
  let press: Press | undefined;
  /** Whoever types ahead, as in "2, Enter", knows what is coming. */
  let isTypingAhead = false;
  const noteTyping = (): void => {
    forgetPresses();
    press = undefined;
    isTypingAhead = true;
  };
  intercept('input', (event) => event instanceof InputEvent && noteTyping());
  intercept('keydown', (event) => {
    const { key, target, repeat, timeStamp } = event;
    const control = controlOf(target) ?? (key === 'Enter' ? (target as Element) : null);
    if (!control || (key !== 'Enter' && (key !== ' ' || control.matches(FIELDS)))) return noteTyping();
    const judged = judge({ control, place: key, time: timeStamp }, repeat);
    judged.isDropped &&= repeat || !isTypingAhead;
    isTypingAhead = false;
    if (!repeat) press = judged;
    // Space clicks a button as it is released. Until then it may be a game's key, such as Raid's attack.
    if (judged.isDropped && !(key === ' ' && control.matches('button'))) drop(event);
  });
  intercept('keyup', (event) => event.key === press?.place && press.isDropped && event.preventDefault());
}

/**
 * Drops every press of a control that the player cannot have meant: one made before the control was shown as it now is,
 * and the second half of a double tap. A press is dated by when it was made, however late it is delivered.
 */
export function guardPresses(): void {
  watchScreenChanges();
  guardPointers();
  guardKeys();
}
