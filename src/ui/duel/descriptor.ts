import { lazy } from 'solid-js';
import type { GameDescriptor } from '../game-descriptor.ts';

export const duelDescriptor: GameDescriptor = {
  name: 'duel',
  title: 'Duel',
  card: {
    blurb: 'Three monsters a side.',
    sprite: 'sprites/monsters/kettlehog.svg',
    base: 'var(--electric)',
    shade: 'var(--electric-shade)',
  },
  routes: {
    '/duel': lazy(() => import('./new-duel.tsx')),
    '/duel/roster': lazy(() => import('./roster-screen.tsx')),
  },
  matches: {
    Screen: lazy(() => import('./duel-match.tsx')),
    loadReplay: () => import('./duel-replay.tsx'),
    loadPurpose: () => import('./first-duel.tsx'),
    loadRemote: () => import('./duel-remote.tsx'),
  },
  loadRecords: () => import('./duel-records.ts'),
};
