import { perSeat } from '../ecs/seat.ts';
import {
  type Contestant,
  isGuestsAlone,
  isGuestsOwn,
  putMatch,
  readFinished,
  readUnfinished,
  withResult,
} from './matches.ts';
import type { Player } from './players.ts';
import { putRemote, readAllRemotes } from './remote-matches.ts';
import type { Transaction } from './transaction.ts';
import { putVoyage, readVoyages, withVoyage } from './voyages.ts';

/** Hands a new player the matches and voyages that Guest played alone, and gives them back with those counted. */
export async function adoptGuestsPlay(transaction: Transaction, player: Player): Promise<Player> {
  const own: Contestant = { kind: 'player', id: player.id, name: player.name };
  const matches = [...(await readUnfinished(transaction)), ...(await readFinished(transaction))]
    .filter(isGuestsAlone)
    .map((match) => ({
      ...match,
      seats: perSeat((seat) => (match.seats[seat].kind === 'guest' ? own : match.seats[seat])),
    }));
  const voyages = (await readVoyages(transaction))
    .filter((voyage) => isGuestsOwn(voyage.captain))
    .map((voyage) => ({ ...voyage, captain: own }));
  for (const match of matches) putMatch(transaction, match);
  for (const voyage of voyages) putVoyage(transaction, voyage);
  for (const remote of await readAllRemotes(transaction))
    if (remote.player === null) putRemote(transaction, { ...remote, player: player.id });
  return voyages.reduce(withVoyage, matches.reduce(withResult, player));
}
