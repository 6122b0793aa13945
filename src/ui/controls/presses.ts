import { appearedAt, unchangedSince } from './shown-at.ts';

/** Two presses within this time, at one place, are a double tap. */
const DOUBLE_TAP_MS = 400;
/** Nobody answers what they see sooner than this. */
const REACTION_MS = 250;
/** How far the second tap of a double tap may stray from the first, in pixels. */
const SAME_PLACE = 32;

const CONTROLS = 'button, a, label, input, select, textarea, [role=gridcell], [role=application], [data-repeats]';
/** Controls that are meant to be pressed many times in a row. `data-repeats` marks one, or a group of them. */
const REPEATING = '[data-repeats], textarea';
/** A double tap selects a word in these, but a second Enter would send their form again. */
export const FIELDS = 'input, .field';

export interface Press {
  control: Element;
  /** A point of the viewport, or the name of a key. */
  place: { x: number; y: number } | string;
  /** When it went down, and later when it was released. */
  time: number;
  isDropped?: boolean;
}

let recent: Press[] = [];

export function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isSamePlace({ place: one }: Press, { place: other }: Press): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE;
}

function isStillThere({ control, place }: Press): boolean {
  return typeof place !== 'string' && controlOf(document.elementFromPoint(place.x, place.y)) === control;
}

/** Since when the control has been as it is now. One that repeats may count its presses, and is still the same. */
export function shownSince(control: Element): number {
  return control.closest(REPEATING) ? appearedAt(control) : unchangedSince(control);
}

function isUnintended(press: Press, isHeld: boolean): boolean {
  const { control, place, time } = press;
  const earlier = recent.findLast((each) => isSamePlace(each, press));
  const age = time - shownSince(control);
  if (!earlier) return isHeld || age < 0;
  const isDouble = isHeld || time - earlier.time < DOUBLE_TAP_MS;
  if (earlier.control === control && !earlier.isDropped) {
    const repeats = control.closest(REPEATING) || (typeof place !== 'string' && control.matches(FIELDS));
    return !repeats && (isDouble || age < REACTION_MS);
  }
  // A neighbour, such as the next cell of a board, may be pressed at once while nothing has moved.
  return age < REACTION_MS || (isDouble && (earlier.isDropped || !isStillThere(earlier)));
}

/** Decides whether the press is dropped, and remembers it. `isHeld` marks a key's automatic repeat. */
export function judge(press: Press, isHeld = false): Press {
  press.isDropped = isUnintended(press, isHeld);
  // A run of taps on a control that was seen acts now and then. A run on one that came under the finger never does.
  const isSeen = recent.some(({ control, isDropped }) => control === press.control && !isDropped);
  if (!press.isDropped || !isSeen) recent = [...recent.filter(({ time }) => press.time - time < DOUBLE_TAP_MS), press];
  return press;
}

export function forgetPresses(): void {
  recent = [];
}
