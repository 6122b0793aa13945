import type { Game, GameTypes } from '../ecs/game.ts';
import { Match } from '../ecs/match.ts';
import { resume } from '../ecs/replay.ts';
import { type Result, refuse } from '../ecs/result.ts';
import type { Snapshot } from './matches.ts';

export function snapshotOf<T extends GameTypes>(match: Match<T>): Snapshot {
  return { record: match.record(), checksum: Match.checksumOf(match) };
}

/** Plays a saved match again, and refuses one that reaches another position than the one that was saved. */
export function resumeSnapshot<T extends GameTypes>(
  game: Game<T>,
  { record, checksum }: Snapshot,
  onEvents?: (events: T['event'][]) => void,
): Result<Match<T>> {
  const match = resume(game, record, onEvents);
  if (!match.ok || checksum === undefined || checksum === Match.checksumOf(match.value)) return match;
  return refuse('The match no longer plays to the position that was saved.');
}
