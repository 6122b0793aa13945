import type { Result } from '../../ecs/result.ts';
import { choosePlayer, type Player } from '../../storage/players.ts';
import { WELCOMED } from '../../storage/settings.ts';
import { refreshOverview } from '../state/overview.ts';
import { changeSettings, settings } from '../state/settings.ts';

/** Ends the welcome, with that player or with Guest. */
export async function enter(playerId: string | null): Promise<void> {
  await choosePlayer(playerId);
  await changeSettings({ taught: [...new Set([...settings().taught, WELCOMED])] });
  await refreshOverview();
}

/** Gives whoever is playing as Guest a name, which takes over what they have played. */
export async function takeOwnName(typed: string): Promise<Result<Player>> {
  const { addPlayer } = await import('../../storage/add-player.ts');
  const player = await addPlayer(typed);
  if (player.ok) await enter(player.value.id);
  return player;
}
