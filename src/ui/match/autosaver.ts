import { onCleanup } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { Match } from '../../ecs/match.ts';
import { type FollowUp, loadMatch, progressOf, type SavedMatch, saveMatch } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { listen } from '../controls/listen.ts';
import { refreshOverview } from '../state/overview.ts';

export interface OpenMatch<T extends GameTypes> {
  saved: SavedMatch;
  match: Match<T>;
  /** The events of the moves played so far. */
  events: T['event'][];
  /** Called with the stored match when another tab has played on. */
  onOvertaken(newer: SavedMatch): void;
}

export interface Autosaver {
  /** Stores the match as it stands now. */
  save(followUp?: FollowUp): Promise<void>;
  /** Whether this screen has gone, or another tab has played on. Either way, play here must stop. */
  isClosed(): boolean;
}

/** Keeps an open match stored, and notices when another tab has played on. */
export function createAutosaver<T extends GameTypes>({ saved: opened, match, onOvertaken }: OpenMatch<T>): Autosaver {
  let saved = Promise.resolve(opened);
  let isClosed = false;
  let isOvertaken = false;
  const giveWayTo = (newer: SavedMatch): void => {
    if (!isClosed) onOvertaken(newer);
    isClosed = isOvertaken = true;
  };
  listen('focus', async () => {
    const stored = await loadMatch(opened.id);
    if (stored && progressOf(stored.record) > progressOf((await saved).record)) giveWayTo(stored);
  });
  onCleanup(() => {
    isClosed = true;
  });
  return {
    async save(followUp) {
      const snapshot = snapshotOf(match);
      // Saves are chained, since each is checked against the one before it.
      saved = saved.then(async (previous) => {
        if (isOvertaken || progressOf(snapshot.record) === progressOf(previous.record)) return previous;
        const stored = await saveMatch(previous, snapshot, followUp);
        if (stored.overtaken) giveWayTo(stored.match);
        return stored.match;
      });
      if ((await saved).record.outcome) await refreshOverview();
    },
    isClosed: () => isClosed,
  };
}
