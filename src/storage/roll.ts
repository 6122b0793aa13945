import { accept, type Result } from '../ecs/result.ts';
import { perSeat } from '../ecs/seat.ts';
import { putMatch, readFinished, readUnfinished, seatOfPlayer } from './matches.ts';
import { checkName, PLAYERS_KEY, readPlayers } from './players.ts';
import { transact } from './shelf.ts';
import { putVillage, readVillages } from './villages.ts';
import { isCaptain, putVoyage, readVoyages } from './voyages.ts';

export function renamePlayer(id: string, typedName: string): Promise<Result<string>> {
  return transact(async (shelf) => {
    const stored = await readPlayers(shelf);
    const name = checkName(
      typedName,
      stored.players.filter((player) => player.id !== id),
    );
    if (!name.ok) return name;
    shelf.put(PLAYERS_KEY, {
      ...stored,
      players: stored.players.map((player) => (player.id === id ? { ...player, name: name.value } : player)),
    });
    return accept(name.value);
  });
}

/** Their matches, villages and voyages become a Guest's, so the other players' records stay whole. */
export function removePlayer(id: string): Promise<void> {
  return transact(async (shelf) => {
    const stored = await readPlayers(shelf);
    const players = stored.players.filter((player) => player.id !== id);
    shelf.put(PLAYERS_KEY, {
      ...stored,
      players,
      current: stored.current === id ? (players.at(0)?.id ?? null) : stored.current,
    });
    for (const match of [...(await readUnfinished(shelf)), ...(await readFinished(shelf))]) {
      const left = seatOfPlayer(match, id);
      if (left !== undefined)
        putMatch(shelf, {
          ...match,
          seats: perSeat((seat) => (seat === left ? { kind: 'guest' } : match.seats[seat])),
        });
    }
    for (const saved of await readVillages(shelf)) if (saved.owner === id) putVillage(shelf, { ...saved, owner: null });
    for (const voyage of await readVoyages(shelf))
      if (isCaptain(voyage, id)) putVoyage(shelf, { ...voyage, captain: { kind: 'guest' } });
  });
}
