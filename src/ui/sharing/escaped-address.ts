import { unescapeLink } from '../../ecs/link-escapes.ts';

/** Mends a percent-encoded route in the address bar. It must be called before the router starts to listen. */
export function watchForEscapedAddress(): void {
  const mend = (): void => {
    const hash = unescapeLink(location.hash);
    if (hash !== location.hash) history.replaceState(history.state, '', hash);
  };
  mend();
  addEventListener('hashchange', mend);
}
