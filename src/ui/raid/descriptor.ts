import { lazy } from 'solid-js';
import { raiderOf } from '../../storage/conquest.ts';
import type { Overview } from '../../storage/overview.ts';
import type { ContinueRow, GameDescriptor } from '../game-descriptor.ts';
import { matchPath, seatNames } from '../match/seats.ts';

/** Each player's latest Conquest raid. A backup can bring back one that it replaced. */
function continueRows({ unfinished }: Overview): ContinueRow[] {
  const raids = unfinished.filter(({ conquest }) => conquest);
  return raids
    .filter((match) => match === raids.find((each) => raiderOf(each) === raiderOf(match)))
    .map((match) => ({
      href: matchPath(match),
      who: seatNames(match.seats).join(' vs '),
      what: 'Conquest',
      updated: match.updated,
    }));
}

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
    '/raid/conquest': lazy(() => import('./conquest/map-screen.tsx')),
    '/raid/conquest/:village': lazy(() => import('./conquest/conquest-camp.tsx')),
    '/raid/camp': lazy(() => import('./camp/camp-screen.tsx')),
    '/raid/villages': lazy(() => import('./villages-screen.tsx')),
    '/raid/feud': lazy(() => import('./feud-screen.tsx')),
  },
  matches: {
    Screen: lazy(() => import('./raid-match.tsx')),
    loadReplay: () => import('./raid-replay.tsx'),
    loadPurpose: () => import('./raid-purpose.ts'),
  },
  series: {
    includes: ({ conquest, record }) => conquest !== undefined && record.game === 'raid',
    loadPurpose: () => import('./conquest/conquest-purpose.tsx'),
    continueRows,
    matchLabel: 'in Conquest',
    recordsNote: 'Each village of Conquest counts its best stars.',
  },
  loadRecords: () => import('./raid-records.ts'),
  sharedItemScreens: { village: lazy(() => import('./shared-village.tsx')) },
};
