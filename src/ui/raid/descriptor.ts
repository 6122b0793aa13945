import { lazy } from 'solid-js';
import type { GameDescriptor } from '../game-descriptor.ts';

export const raidDescriptor: GameDescriptor = {
  name: 'raid',
  title: 'Raid',
  card: {
    blurb: 'Storm a walled village.',
    sprite: 'sprites/raid/king.svg',
    base: '#ff9d6e',
    shade: 'var(--fire-shade)',
  },
  routes: {
    '/raid': lazy(() => import('./new-raid.tsx')),
    '/raid/villages': lazy(() => import('./villages-screen.tsx')),
    '/raid/feud': lazy(() => import('./feud-screen.tsx')),
  },
  matches: {
    Screen: lazy(() => import('./raid-match.tsx')),
    loadReplay: () => import('./raid-replay.tsx'),
    loadPurpose: () => import('./raid-purpose.ts'),
  },
  loadRecords: () => import('./raid-records.ts'),
  sharedItemScreens: { village: lazy(() => import('./shared-village.tsx')) },
};
