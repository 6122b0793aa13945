import { accept, type Result } from '../ecs/result.ts';
import { isConquestRaidOf, mergeConquest, readConquest, removeConquest } from './conquest.ts';
import { putMatch, readUnfinished } from './matches.ts';
import { mergePuzzles } from './merge-puzzles.ts';
import { checkName, newId, PLAYERS_KEY, type Player, readPlayers, VILLAGE_PREFIX } from './players.ts';
import { readPuzzles, removePuzzles } from './puzzle-days.ts';
import { type Transaction, transact } from './transaction.ts';

/** The entries are not read whole, since the home screen must not load Raid's rules. */
async function adoptGuestsVillages(transaction: Transaction, owner: string): Promise<void> {
  for (const [key, saved] of await transaction.entries(VILLAGE_PREFIX)) {
    if (Object(saved).owner === null) transaction.put(key, { ...(saved as object), owner });
  }
}

async function adoptGuestsConquest(transaction: Transaction, { id, name }: Player): Promise<void> {
  const guests = await readConquest(transaction, null);
  if (Object.keys({ ...guests.stars, ...guests.armies }).length === 0) return;
  await mergeConquest(transaction, id, guests);
  removeConquest(transaction, null);
  for (const match of (await readUnfinished(transaction)).filter(isConquestRaidOf(null)))
    putMatch(transaction, { ...match, seats: [{ kind: 'player', id, name }, match.seats[1]] });
}

async function adoptGuestsPuzzles(transaction: Transaction, owner: string): Promise<void> {
  const guests = await readPuzzles(transaction, null);
  if (Object.keys(guests.days).length === 0) return;
  await mergePuzzles(transaction, owner, guests);
  removePuzzles(transaction, null);
}

/**
 * A device's first player is whoever was playing as Guest, so they become the current one and keep their villages,
 * logbook, stars and puzzles. A later Guest who gives their own name keeps the stars and puzzles too.
 */
export async function addPlayer(typedName: string, isOwnName = false): Promise<Result<Player>> {
  // It is loaded only now, since the home screen has no other use for it.
  const { adoptGuestsLogbook } = await import('./logbooks.ts');
  return transact(async (transaction) => {
    const stored = await readPlayers(transaction);
    const name = checkName(typedName, stored.players);
    if (!name.ok) return name;
    const player: Player = { id: newId(), name: name.value, tallies: {} };
    const isFirst = stored.players.length === 0 && !transaction.isPartial;
    if (isFirst) await adoptGuestsVillages(transaction, player.id);
    if (isFirst) await adoptGuestsLogbook(transaction, player.id);
    if (isFirst || (isOwnName && stored.current === null)) {
      await adoptGuestsConquest(transaction, player);
      await adoptGuestsPuzzles(transaction, player.id);
    }
    const current = isFirst ? player.id : stored.current;
    transaction.put(PLAYERS_KEY, { ...stored, current, players: [...stored.players, player] });
    return accept(player);
  });
}
