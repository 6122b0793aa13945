import { accept, type Result } from '../../ecs/result.ts';
import { remoteGameOf } from '../../remote/games.ts';
import { invite } from '../../remote/invitation.ts';
import type { RemoteGame } from '../../remote/remote-game.ts';
import type { Contestant } from '../../storage/matches.ts';
import { createRemote } from '../../storage/remote-matches.ts';

/** Stores a new remote match, and gives its id. */
export async function createInvitation(
  game: string,
  terms: unknown,
  relay: string | null,
  host: Contestant,
): Promise<Result<string>> {
  const rules = remoteGameOf({ game, rulesVersion: 1 }) as RemoteGame;
  const remote = await invite(rules, terms, relay, host.kind === 'player' ? host : {});
  if (!remote.ok) return remote;
  await createRemote(remote.value);
  return accept(remote.value.id);
}
