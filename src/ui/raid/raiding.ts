import { Match } from '../../ecs/match.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidOptions } from '../../ecs/raid/setup.ts';
import type { Village } from '../../ecs/raid/village.ts';
import type { Pair } from '../../ecs/seat.ts';
import { next, type RaidSeries } from '../../series/raid-series.ts';
import { type Contestant, type MatchOptions, newMatch, type SavedMatch, storeNewMatch } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { usualSeats } from '../match/seat-picker.tsx';
import { matchPath } from '../match/seats.ts';
import { hero } from './hero-choice.tsx';

/** A raid has no chance in it, so every record has the same seed. With no `owner`, the village stands for itself. */
export function newRaid(options: RaidOptions, raider: Contestant, owner?: Contestant, series?: RaidSeries): SavedMatch {
  const match = Match.start(raid, options, 0);
  return newMatch(
    [raider, owner ?? { kind: 'village', name: match.record().setup.village.name }],
    snapshotOf(match),
    series && { series },
  );
}

/** The next raid of a series, by the first of `people` and on the second's village if it is a feud. */
export function nextRaid(series: RaidSeries, people: Pair<Contestant>): SavedMatch | undefined {
  const options = next(series);
  return options ? newRaid(options, people[0], series.kind === 'feud' ? people[1] : undefined, series) : undefined;
}

/** Starts the current player's raid on a built village, and returns its address. */
export async function startSiege(village: Village, options: MatchOptions = {}): Promise<string> {
  return matchPath(await storeNewMatch({ ...newRaid({ hero: hero(), village }, usualSeats()[0]), ...options }));
}
