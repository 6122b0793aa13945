import { builtInRoster, type Roster } from '../../ecs/duel/roster.ts';
import { loadOwnRoster } from '../../storage/roster.ts';

export interface RosterInUse {
  roster: Roster;
  isOwn: boolean;
}

/** A stored roster that cannot be used is reported and set aside, and the built-in one takes its place. */
export async function loadRoster(): Promise<RosterInUse> {
  const own = await loadOwnRoster();
  return { roster: own ?? builtInRoster(), isOwn: Boolean(own) };
}
