import { createResource, type Resource } from 'solid-js';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import { isConquestRaidOf, loadConquest, type SavedConquest, storeConquestRaid } from '../../../storage/conquest.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import { usualSeats } from '../../match/seat-picker.tsx';
import { matchPath } from '../../match/seats.ts';
import { followOtherTabs } from '../../state/other-tabs.ts';
import { currentPlayer, overview, refreshOverview } from '../../state/overview.ts';
import { newRaid } from '../raiding.ts';

export const MAP_PATH = '/raid/conquest';

export function campPath(village: number): string {
  return `${MAP_PATH}/${village}`;
}

/** The current player's stars and armies, kept up with other tabs for as long as the calling component lives. */
export function createConquest(): Resource<SavedConquest> {
  const [conquest, { refetch }] = createResource(
    () => currentPlayer()?.id ?? '',
    async (id) => {
      // This brings the list of unfinished raids up to date.
      await refreshOverview();
      return loadConquest(id || null);
    },
  );
  followOtherTabs(/^conquest:/, refetch);
  return conquest;
}

/** The player's Conquest raid that was begun and left. */
export function waitingRaid({ owner }: SavedConquest): SavedMatch | undefined {
  return overview().unfinished.find((match) => isConquestRaidOf(owner)(match) && match.record.ticks > 0);
}

/** Starts a raid whose stars count for a village of Conquest, and returns its address. */
export async function startConquestRaid(village: number, setup: RaidSetup): Promise<string> {
  const match = newRaid(setup, usualSeats()[0], undefined, { conquest: village });
  await storeConquestRaid(match, setup.figures.army);
  return matchPath(match);
}
