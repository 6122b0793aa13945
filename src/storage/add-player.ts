import { accept, type Result } from '../ecs/result.ts';
import { adoptGuestsPlay } from './adopt-play.ts';
import { mergeConquest, readConquest, removeConquest } from './conquest.ts';
import { adoptGuestsLogbook } from './logbooks.ts';
import { mergePuzzles } from './merge-puzzles.ts';
import { checkName, newId, PLAYERS_KEY, type Player, readPlayers, VILLAGE_PREFIX } from './players.ts';
import { readPuzzles, removePuzzles } from './puzzle-days.ts';
import { type Transaction, transact } from './transaction.ts';

/** The entries are not read whole, since giving a name should not load Raid's rules. */
async function adoptGuestsVillages(transaction: Transaction, owner: string): Promise<void> {
  for (const [key, saved] of await transaction.entries(VILLAGE_PREFIX)) {
    if (Object(saved).owner === null) transaction.put(key, { ...(saved as object), owner });
  }
}

async function adoptGuestsConquest(transaction: Transaction, { id }: Player): Promise<void> {
  const guests = await readConquest(transaction, null);
  if (Object.keys({ ...guests.stars, ...guests.armies }).length === 0) return;
  await mergeConquest(transaction, id, guests);
  removeConquest(transaction, null);
}

async function adoptGuestsPuzzles(transaction: Transaction, owner: string): Promise<void> {
  const guests = await readPuzzles(transaction, null);
  if (Object.keys(guests.days).length === 0) return;
  await mergePuzzles(transaction, owner, guests);
  removePuzzles(transaction, null);
}

async function adoptAllOfGuests(transaction: Transaction, player: Player): Promise<Player> {
  await adoptGuestsVillages(transaction, player.id);
  await adoptGuestsConquest(transaction, player);
  await adoptGuestsPuzzles(transaction, player.id);
  await adoptGuestsLogbook(transaction, player.id);
  return adoptGuestsPlay(transaction, player);
}

/** A Guest who gives their own name becomes that player, and keeps all that they have made and played. */
export function addPlayer(typedName: string, isOwnName = true): Promise<Result<Player>> {
  return transact(async (transaction) => {
    const stored = await readPlayers(transaction);
    const name = checkName(typedName, stored.players);
    if (!name.ok) return name;
    const added: Player = { id: newId(), name: name.value, tallies: {} };
    const wasGuest = isOwnName && stored.current === null;
    const player = wasGuest ? await adoptAllOfGuests(transaction, added) : added;
    const current = wasGuest ? player.id : stored.current;
    transaction.put(PLAYERS_KEY, { ...stored, current, players: [...stored.players, player] });
    return accept(player);
  });
}
