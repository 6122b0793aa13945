import { remoteDuel } from './duel/remote-duel.ts';
import { remoteFleet } from './fleet/remote-fleet.ts';
import type { RemoteGame } from './remote-game.ts';

const REMOTE_GAMES: RemoteGame[] = [remoteDuel, remoteFleet];

/** Undefined for a game, or a version of its rules, that only a later release has. */
export function remoteGameOf({ game, rulesVersion }: { game: string; rulesVersion: number }): RemoteGame | undefined {
  return REMOTE_GAMES.find(({ rules }) => rules.name === game && rules.rulesVersion >= rulesVersion);
}
