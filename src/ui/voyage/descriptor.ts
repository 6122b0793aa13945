import { lazy } from 'solid-js';
import type { Overview } from '../../storage/overview.ts';
import type { ContinueRow, GameDescriptor } from '../game-descriptor.ts';
import { nameOf } from '../match/seats.ts';

function continueRows({ voyages, unfinished }: Overview): ContinueRow[] {
  return voyages.map((voyage) => ({
    href: `/voyage/${voyage.id}`,
    who: `${nameOf(voyage.captain)}’s voyage`,
    what: voyage.stops > 0 ? `Stop ${voyage.stops}` : 'In port',
    updated: unfinished.find(({ id }) => id === voyage.live)?.updated ?? voyage.updated,
  }));
}

export const voyageDescriptor: GameDescriptor = {
  name: 'voyage',
  title: 'Voyage',
  card: {
    blurb: 'Grow a crew on three seas.',
    sprite: 'sprites/chart/ship.svg',
    base: '#8be8cf',
    shade: '#2fae94',
    isFeatured: true,
  },
  routes: {
    '/voyage': lazy(() => import('./new-voyage.tsx')),
    '/voyage/:id': lazy(() => import('./voyage-screen.tsx')),
  },
  series: {
    includes: (match) => match.voyage !== undefined,
    loadPurpose: () => import('./voyage-purpose.ts'),
    continueRows,
    matchLabel: 'on a voyage',
    recordsNote: 'A voyage’s battles count only toward the voyage.',
  },
  loadRecords: () => import('./voyage-records.ts'),
  linkPattern: /#(\/voyage\?seed=\d+(&tier=\d+)?(&edition=\w+)?)/,
};
