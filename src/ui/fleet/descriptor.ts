import { lazy } from 'solid-js';
import type { GameDescriptor } from '../game-descriptor.ts';

export const fleetDescriptor: GameDescriptor = {
  name: 'fleet',
  title: 'Fleet',
  card: {
    blurb: 'Find the hidden ships.',
    sprite: 'sprites/fleet/emblem.svg',
    base: '#8fd4fb',
    shade: 'var(--water-shade)',
  },
  routes: { '/fleet': lazy(() => import('./new-fleet.tsx')) },
  matches: {
    Screen: lazy(() => import('./fleet-match.tsx')),
    loadReplay: () => import('./fleet-replay.tsx'),
    loadPurpose: () => import('./hunt/hunt-tips.ts'),
    loadRemote: () => import('./fleet-remote.ts'),
  },
  loadRecords: () => import('./fleet-records.ts'),
};
