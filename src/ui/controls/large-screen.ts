import { createSignal } from 'solid-js';

/** The style sheets have the same query. */
const query = window.matchMedia('(min-width: 62.5em) and (min-height: 40em)');
const [isLargeScreen, setLargeScreen] = createSignal(query.matches);
query.addEventListener('change', ({ matches }) => setLargeScreen(matches));

/** False on a phone, where rare tools go into a menu. */
export { isLargeScreen };
