import { accept, type Result } from '../ecs/result.ts';
import { adoptGuestsPlay } from './adopt-play.ts';
import { mergeConquest, readConquest, removeConquest } from './conquest.ts';
import { mergePuzzles } from './merge-puzzles.ts';
import { adoptGuestsLogbook } from './logbooks.ts';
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

/**
 * A device's first player is whoever was playing as Guest, so they become the current one and keep all that they have
 * made and played. A later Guest who gives their own name keeps what they have played.
 */
export function addPlayer(typedName: string, isOwnName = false): Promise<Result<Player>> {
  return transact(async (transaction) => {
    const stored = await readPlayers(transaction);
    const name = checkName(typedName, stored.players);
    if (!name.ok) return name;
    const player: Player = { id: newId(), name: name.value, tallies: {} };
    const isFirst = stored.players.length === 0 && !transaction.isPartial;
    if (isFirst) await adoptGuestsVillages(transaction, player.id);
    const wasGuest = isFirst || (isOwnName && stored.current === null);
    if (wasGuest) {
      await adoptGuestsConquest(transaction, player);
      await adoptGuestsPuzzles(transaction, player.id);
      await adoptGuestsLogbook(transaction, player.id);
    }
    const counted = wasGuest ? await adoptGuestsPlay(transaction, player) : player;
    const current = isFirst ? player.id : stored.current;
    transaction.put(PLAYERS_KEY, { ...stored, current, players: [...stored.players, counted] });
    return accept(counted);
  });
}
