import { Match } from '../../ecs/match.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidOptions } from '../../ecs/raid/setup.ts';
import type { Pair } from '../../ecs/seat.ts';
import { next, type RaidSeries } from '../../series/raid-series.ts';
import { type Contestant, newMatch, type SavedMatch } from '../../storage/matches.ts';

/** A raid has no chance in it, so every record has the same seed. With no `owner`, the village stands for itself. */
export function newRaid(options: RaidOptions, raider: Contestant, owner?: Contestant, series?: RaidSeries): SavedMatch {
  const record = Match.start(raid, options, 0).record();
  return newMatch(
    [raider, owner ?? { kind: 'village', name: record.setup.village.name }],
    record,
    series && { series },
  );
}

/** The next raid of a series, by the first of `people` and on the second's village if it is a feud. */
export function nextRaid(series: RaidSeries, people: Pair<Contestant>): SavedMatch | undefined {
  const options = next(series);
  return options ? newRaid(options, people[0], series.kind === 'feud' ? people[1] : undefined, series) : undefined;
}
