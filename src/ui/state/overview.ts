import { createSignal } from 'solid-js';
import { loadOverview, type Overview } from '../../storage/overview.ts';
import { NO_TALLY, type Player, type Tally } from '../../storage/players.ts';
import type { ContinueRow } from '../game-descriptor.ts';

const [overview, setOverview] = createSignal<Overview>({
  settings: undefined,
  players: undefined,
  unfinished: [],
  voyages: [],
  hasRemote: false,
  hasGuestPuzzles: false,
  isPartial: false,
});

/** Set by the code for matches on two devices, which is loaded only where there is one. */
const [remoteRows, setRemoteRows] = createSignal<ContinueRow[]>([]);

export { overview, remoteRows, setOverview, setRemoteRows };

export async function refreshOverview(): Promise<Overview> {
  const loaded = await loadOverview();
  const known = overview();
  // While storage cannot be read, the players and settings that it last showed are the best that there is.
  const isKept = loaded.isPartial && known.players && !loaded.players?.players.length;
  return setOverview(isKept ? { ...loaded, players: known.players, settings: known.settings } : loaded);
}

export function players(): Player[] {
  return overview().players?.players ?? [];
}

export function playerWithId(id: string | null | undefined): Player | undefined {
  return players().find((player) => player.id === id);
}

/** Undefined for Guest. */
export function currentPlayer(): Player | undefined {
  return playerWithId(overview().players?.current);
}

/** Null for Guest. */
export function currentPlayerId(): string | null {
  return currentPlayer()?.id ?? null;
}

export function tallyOf(player: Player, game: string): Tally {
  return player.tallies[game] ?? NO_TALLY;
}
