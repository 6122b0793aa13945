import { sendAlert } from './alerts.ts';
import { readUnfinished, type SavedMatch } from './matches.ts';
import { PLAYERS_KEY, type Players, readStoredPlayers } from './players.ts';
import { readSettings, type Settings } from './settings.ts';
import { transact } from './transaction.ts';
import { readUnderWay, type SavedVoyage } from './voyages.ts';

/** What the home screen shows. Its cost does not grow with the number of finished matches. */
export interface Overview {
  settings: Settings | undefined;
  /** Undefined until the first player has given a name, or chosen Guest. */
  players: Players | undefined;
  unfinished: SavedMatch[];
  /** The voyages that are under way. */
  voyages: SavedVoyage[];
}

let hasLooked = false;

export function loadOverview(): Promise<Overview> {
  return transact(async (transaction) => {
    const settings = await readSettings(transaction);
    // The welcome stores both entries, so settings without records mean that the records were lost.
    const isLost = settings && (await transaction.get(PLAYERS_KEY)) === undefined;
    if (isLost && !hasLooked) sendAlert({ kind: 'missing', what: 'The players’ records' });
    hasLooked = true;
    return {
      settings,
      players: await readStoredPlayers(transaction),
      unfinished: await readUnfinished(transaction),
      voyages: await readUnderWay(transaction),
    };
  });
}
