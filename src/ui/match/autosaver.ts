import { onCleanup } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { Match } from '../../ecs/match.ts';
import { type FollowUp, lengthPlayed, type SavedMatch } from '../../storage/matches.ts';
import { checkForOvertaking, type Overtaking, saveMatch } from '../../storage/save-match.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { writeOnlyNewest } from '../../storage/write-only-newest.ts';
import { listen } from '../controls/listen.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { refreshOverview } from '../state/overview.ts';

export interface LiveMatch<T extends GameTypes> {
  /** Its seats and options. Only an `OpenMatch` is stored in this form. */
  saved: SavedMatch;
  match: Match<T>;
  /** The events of the moves played so far. */
  events: T['event'][];
}

/** A live match that is one of the stored matches. */
export interface OpenMatch<T extends GameTypes> extends LiveMatch<T> {
  /** Stores what the match's end changes in the series that it is played for. */
  alsoStore?: FollowUp['alsoStore'];
  onOvertaken(overtaking: Overtaking): void;
}

/** Keeps a live match, wherever that is. */
export interface Saver {
  /** Resolves once the match is stored as it stands now, or as it stands later. */
  save(followUp?: FollowUp): Promise<void>;
  /** Whether this screen has gone, or another tab has played on. Either way, play here must stop. */
  isClosed(): boolean;
}

/** Keeps an open match stored, and notices when another tab has played on. */
export function createAutosaver<T extends GameTypes>(open: OpenMatch<T>): Saver {
  const { match, alsoStore } = open;
  let saved = open.saved;
  let followUp: FollowUp | undefined;
  let isClosed = false;
  let isOvertaken = false;
  const giveWay = (overtaking: Overtaking | undefined): void => {
    if (!overtaking) return;
    if (!isClosed) open.onOvertaken(overtaking);
    isClosed = isOvertaken = true;
  };
  const write = writeOnlyNewest(async () => {
    const snapshot = snapshotOf(match);
    if (isOvertaken || lengthPlayed(snapshot.record) === lengthPlayed(saved.record)) return;
    const result = await saveMatch(saved, snapshot, { ...followUp, alsoStore });
    if (result.kind !== 'saved') return giveWay(result);
    saved = result.match;
    if (saved.record.outcome) await refreshOverview();
  });
  const findOvertaking = async (): Promise<Overtaking | undefined> => {
    await write();
    const previous = saved;
    const overtaking = await checkForOvertaking(previous);
    // This tab may have saved a move of its own meanwhile.
    return saved === previous ? overtaking : undefined;
  };
  listen('focus', async () => giveWay(await findOvertaking()));
  // Moves in a window beside this one wait for the focus, as a raid saves every second. An end cannot wait.
  followOtherTabs(new RegExp(`:${saved.id}$`), async () => {
    const overtaking = await findOvertaking();
    if (overtaking?.kind === 'dropped' || overtaking?.match.record.outcome) giveWay(overtaking);
  });
  onCleanup(() => {
    isClosed = true;
  });
  return {
    save(given) {
      followUp = given;
      return write();
    },
    isClosed: () => isClosed,
  };
}
