import { Match } from '../../ecs/match.ts';
import { campOf, setUpRaid } from '../../ecs/raid/options.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { Village } from '../../ecs/raid/village.ts';
import type { Pair } from '../../ecs/seat.ts';
import { next, type RaidSeries } from '../../series/raid/series.ts';
import { type Contestant, type MatchOptions, newMatch, type SavedMatch, storeNewMatch } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { usualSeats } from '../match/seat-picker.tsx';
import { matchPath } from '../match/seats.ts';
import { planRaid } from './camp/planned-raid.ts';
import { hero } from './hero-choice.tsx';

/** A raid has no chance in it, so every record has the same seed. With no `owner`, the village stands for itself. */
export function newRaid(setup: RaidSetup, raider: Contestant, owner?: Contestant, options?: MatchOptions): SavedMatch {
  const seats: Pair<Contestant> = [raider, owner ?? { kind: 'village', name: setup.village.name }];
  return newMatch(seats, snapshotOf(new Match(raid, setup, 0)), options);
}

/** Each later raid of a series has the first one's id, a dash and its own number. */
export function firstRaidId({ id }: SavedMatch): string {
  return id.split('-')[0];
}

/** The next raid of a series, by the first of `people` and on the second's village if it is a feud. */
export function nextRaid(series: RaidSeries, people: Pair<Contestant>): SavedMatch | undefined {
  const due = next(series);
  const owner = series.kind === 'feud' ? people[1] : undefined;
  return due ? newRaid(due.setup, people[0], owner, { series: due.series }) : undefined;
}

/**
 * Returns the address that takes the current player to a raid on a built village: its camp, or for a village of format
 * 1, which has a set army, the raid itself. The raid is stored with `options`.
 */
export async function startSiege(village: Village, options: MatchOptions = {}): Promise<string> {
  const setup = setUpRaid({ hero: hero(), village });
  if (village.format > 1) return planRaid({ setup, options: { ...options, camp: campOf(village) } });
  return matchPath(await storeNewMatch(newRaid(setup, usualSeats()[0], undefined, options)));
}
