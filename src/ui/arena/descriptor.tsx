import { Navigate } from '@solidjs/router';
import { lazy } from 'solid-js';
import type { GameDescriptor } from '../game-descriptor.ts';

export const arenaDescriptor: GameDescriptor = {
  name: 'arena',
  title: 'Arena',
  card: {
    blurb: 'Build two teams and watch them fight.',
    sprite: 'sprites/monsters/anvilhorn.svg',
    base: 'var(--magic)',
    shade: 'var(--magic-shade)',
  },
  routes: {
    '/arena': lazy(() => import('./arena-screen.tsx')),
    '/arena/puzzles': lazy(() => import('../today/pit-lobby.tsx')),
  },
  // A battle opens in the editor, which can undo loading it.
  sharedItemScreens: { battle: (props) => <Navigate href="/arena" state={{ battle: props.item.battle }} /> },
};
