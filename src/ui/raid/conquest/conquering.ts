import { createResource, type Resource } from 'solid-js';
import { CONQUEST } from '../../../ecs/raid/conquest.ts';
import type { Army } from '../../../ecs/raid/figures.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import {
  idOfVillage,
  lockedTroops,
  type Stars,
  starsAt,
  starsInOrder,
} from '../../../series/raid/conquest-progress.ts';
import { isConquestRaidOf, loadConquest, storeConquestRaid } from '../../../storage/conquest.ts';
import type { SavedMatch } from '../../../storage/matches.ts';
import { usualSeats } from '../../match/seat-picker.tsx';
import { matchPath } from '../../match/seats.ts';
import { followOtherTabs } from '../../state/other-tabs.ts';
import { currentPlayer, overview, refreshOverview } from '../../state/overview.ts';
import type { CampTerms } from '../camp/camp-terms.ts';
import { newRaid } from '../raiding.ts';
import { villageName } from './conquest-words.ts';

export const MAP_PATH = '/raid/conquest';

export function campPath(village: number): string {
  return `${MAP_PATH}/${village}`;
}

/** A player's stored stars and armies, laid against today's villages. */
export interface Conquest {
  owner: string | null;
  stars: Stars;
  lastArmyAt(village: number): Army | undefined;
}

/** The current player's stars and armies, kept up with other tabs for as long as the calling component lives. */
export function createConquest(): Resource<Conquest> {
  const [conquest, { refetch }] = createResource(
    () => currentPlayer()?.id ?? '',
    async (id): Promise<Conquest> => {
      // This brings the list of unfinished raids up to date.
      await refreshOverview();
      const { owner, stars, armies } = await loadConquest(id || null);
      return { owner, stars: starsInOrder(stars), lastArmyAt: (village) => armies[idOfVillage(village)] };
    },
  );
  followOtherTabs(/^conquest:/, refetch);
  return conquest;
}

/** The player's Conquest raid that was begun and left. */
export function waitingRaid({ owner }: Conquest): SavedMatch | undefined {
  return overview().unfinished.find((match) => isConquestRaidOf(owner)(match) && match.record.ticks > 0);
}

export function termsAt(stars: Stars, village: number): CampTerms {
  const { camp, army, opens } = CONQUEST[village - 1];
  return {
    places: camp,
    suggested: army,
    locked: new Map([...lockedTroops(stars, village)].map(([troop, opener]) => [troop, villageName(opener)])),
    newTroop: starsAt(stars, village) === 0 ? opens : undefined,
  };
}

/** Starts a raid whose stars count for a village of Conquest, and returns its address. */
export async function startConquestRaid(village: number, setup: RaidSetup): Promise<string> {
  const match = newRaid(setup, usualSeats()[0], undefined, { conquest: idOfVillage(village) });
  await storeConquestRaid(match, setup.figures.army);
  return matchPath(match);
}
