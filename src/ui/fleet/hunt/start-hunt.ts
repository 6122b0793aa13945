import { fleet } from '../../../ecs/fleet/fleet.ts';
import { Match } from '../../../ecs/match.ts';
import type { Pair } from '../../../ecs/seat.ts';
import { type Contestant, createMatch } from '../../../storage/matches.ts';
import { snapshotOf } from '../../../storage/snapshot.ts';
import { freshSeed, matchPath } from '../../match/seats.ts';

/** Stores a new Hunt, and returns its address. It adds nothing to Fleet's tallies: Records counts it by `series`. */
export async function startHunt(seats: Pair<Contestant>, options: unknown, series: unknown): Promise<string> {
  const snapshot = snapshotOf(Match.start(fleet, options, freshSeed()));
  return matchPath(await createMatch(seats, snapshot, { series, countsAs: 'nothing' }));
}
