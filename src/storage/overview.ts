import { sendAlert } from './alerts.ts';
import { readUnfinished, type SavedMatch } from './matches.ts';
import { PLAYERS_KEY, type Players, readStoredPlayers } from './players.ts';
import { readPuzzles } from './puzzle-days.ts';
import { readSettings, type Settings, WELCOMED } from './settings.ts';
import { transact } from './transaction.ts';
import { readUnderWay, type SavedVoyage } from './voyages.ts';

export const OPEN_REMOTE_PREFIX = 'remote:';

/** What the home screen shows. Its cost does not grow with the number of finished matches. */
export interface Overview {
  settings: Settings | undefined;
  /** Undefined until the first player has given a name, or chosen Guest. */
  players: Players | undefined;
  unfinished: SavedMatch[];
  /** The voyages that are under way. */
  voyages: SavedVoyage[];
  /** Whether there is an open match with a friend on another device. Reading one takes code that is loaded only then. */
  hasRemote: boolean;
  /** Whether Guest has tried a daily puzzle. */
  hasGuestPuzzles: boolean;
  /** Storage could not be read, so there may be more than this. */
  isPartial: boolean;
}

let hasLooked = false;

/** Whether anything shows that this device has had players. */
function hadPlayers({ settings, unfinished, voyages }: Overview): boolean {
  const seats = [...unfinished.flatMap((match) => match.seats), ...voyages.map(({ captain }) => captain)];
  return Boolean(settings?.taught.includes(WELCOMED)) || seats.some(({ kind }) => kind === 'player');
}

export function loadOverview(): Promise<Overview> {
  return transact(async (transaction) => {
    const isAbsent = (await transaction.get(PLAYERS_KEY)) === undefined && !transaction.isPartial;
    const overview = {
      settings: await readSettings(transaction),
      players: await readStoredPlayers(transaction),
      unfinished: await readUnfinished(transaction),
      voyages: await readUnderWay(transaction),
      hasRemote: (await transaction.entries(OPEN_REMOTE_PREFIX)).length > 0,
      hasGuestPuzzles: Object.keys((await readPuzzles(transaction, null)).days).length > 0,
      isPartial: transaction.isPartial,
    };
    if (isAbsent && !hasLooked && hadPlayers(overview)) sendAlert({ kind: 'missing', what: 'The players’ records' });
    hasLooked = true;
    return overview;
  });
}
