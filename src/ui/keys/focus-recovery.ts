import { visibleIn } from './focus-moves.ts';

/** Text boxes are left out, since focusing one brings up a phone's keyboard. */
const LANDINGS = ':is(button, a[href], [tabindex="0"]):not(:disabled, [tabindex="-1"])';

/** The element that last had the focus, where it was, and what it was in from the inside out. */
interface Place {
  element: Element;
  box: DOMRect;
  groups: Element[];
}

function placeOf(element: Element): Place {
  const groups: Element[] = [];
  for (let group = element.parentElement; group && group !== document.body; group = group.parentElement)
    groups.push(group);
  return { element, box: element.getBoundingClientRect(), groups };
}

/** The control nearest to a lost one, in the smallest group that is left. On a new screen it is the heading. */
function successor({ box, groups }: Place): HTMLElement | null {
  const away = (control: Element): number => {
    const { x, y } = control.getBoundingClientRect();
    return Math.hypot(x - box.x, y - box.y);
  };
  const controls = groups.map((group) => visibleIn(group, LANDINGS)).find(({ length }) => length > 0);
  return controls?.sort((one, other) => away(one) - away(other))[0] ?? document.querySelector('main h1');
}

/** When the focused control is removed or disabled and the screen names no other, the focus stays close by. */
export function keepFocusOnPage(): void {
  let last = placeOf(document.activeElement ?? document.body);
  window.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) last = placeOf(target);
  });
  const recover = (): void => {
    if (last.element.isConnected && !last.element.matches(':disabled')) return;
    if (document.activeElement !== document.body && document.activeElement !== last.element) return;
    const next = successor(last);
    if (next?.matches('h1')) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
  };
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
