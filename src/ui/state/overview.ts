import { createSignal } from 'solid-js';
import { loadOverview, type Overview } from '../../storage/overview.ts';
import { NO_TALLY, type Player, type Tally } from '../../storage/players.ts';

const [overview, setOverview] = createSignal<Overview>({
  settings: undefined,
  players: undefined,
  unfinished: [],
  voyages: [],
});

export { overview, setOverview };

export async function refreshOverview(): Promise<Overview> {
  return setOverview(await loadOverview());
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

export function tallyOf(player: Player, game: string): Tally {
  return player.tallies[game] ?? NO_TALLY;
}
