import { accept, type Result } from '../ecs/result.ts';
import { perSeat } from '../ecs/seat.ts';
import { isConquestRaidOf, removeConquest } from './conquest.ts';
import { removeLogbook, requireScans } from './logbooks.ts';
import { type Contestant, dropMatch, putMatch, readFinished, readUnfinished, seatOfPlayer } from './matches.ts';
import { checkName, PLAYERS_KEY, readPlayers } from './players.ts';
import { removePuzzles } from './puzzle-days.ts';
import { transact } from './transaction.ts';
import { putVillage, readVillages } from './villages.ts';
import { isCaptain, putVoyage, readVoyages } from './voyages.ts';

const VACATED: Contestant = { kind: 'guest', wasRemoved: true };

export function renamePlayer(id: string, typedName: string): Promise<Result<string>> {
  return transact(async (transaction) => {
    const stored = await readPlayers(transaction);
    const name = checkName(
      typedName,
      stored.players.filter((player) => player.id !== id),
    );
    if (!name.ok) return name;
    transaction.put(PLAYERS_KEY, {
      ...stored,
      players: stored.players.map((player) => (player.id === id ? { ...player, name: name.value } : player)),
    });
    return accept(name.value);
  });
}

/**
 * Removes a player with their stars, puzzles and logbook. Matches, villages and voyages go to Guest, so the others'
 * records stay whole. A match on two devices keeps their id, and is shown as Guest's.
 */
export function removePlayer(id: string): Promise<void> {
  return transact(async (transaction) => {
    const stored = await readPlayers(transaction);
    const players = stored.players.filter((player) => player.id !== id);
    transaction.put(PLAYERS_KEY, {
      ...stored,
      players,
      current: stored.current === id ? (players.at(0)?.id ?? null) : stored.current,
    });
    removeConquest(transaction, id);
    removePuzzles(transaction, id);
    removeLogbook(transaction, id);
    await requireScans(transaction);
    // Guest would earn its stars, at a village that Guest may not have opened.
    for (const raid of (await readUnfinished(transaction)).filter(isConquestRaidOf(id)))
      dropMatch(transaction, raid.id);
    for (const match of [...(await readUnfinished(transaction)), ...(await readFinished(transaction))]) {
      const left = seatOfPlayer(match, id);
      if (left !== undefined)
        putMatch(transaction, {
          ...match,
          seats: perSeat((seat) => (seat === left ? VACATED : match.seats[seat])),
        });
    }
    for (const saved of await readVillages(transaction))
      if (saved.owner === id) putVillage(transaction, { ...saved, owner: null });
    for (const voyage of await readVoyages(transaction))
      if (isCaptain(voyage, id)) putVoyage(transaction, { ...voyage, captain: VACATED });
  });
}
