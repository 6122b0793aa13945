import { type BaseRouterProps, createRouter, type RouterContext } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { listen } from '../controls/listen.ts';
import { currentPath, followHistory, recordVisit } from './trail.ts';

type Router = NonNullable<typeof RouterContext.defaultValue>;

function followLinks(router: Router): void {
  const navigate = router.navigatorFactory(router.base);
  listen('click', (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#/"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(link.hash.slice(1), { resolve: false, replace: link.hasAttribute('replace') });
  });
}

/** A router of hash addresses, which leaves the browser's history to the trail. */
export function TrailRouter(props: BaseRouterProps): JSX.Element {
  return createRouter({
    get: currentPath,
    set: ({ value, replace }) => recordVisit(value, replace),
    init: followHistory,
    create: followLinks,
    utils: { renderPath: (path) => `#${path}` },
  })(props);
}
