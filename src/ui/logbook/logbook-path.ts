import { currentPlayerId } from '../state/overview.ts';

/** Stands for Guest in an address. A player's id is never this short. */
export const GUEST = 'guest';

/**
 * A null `owner` is Guest, and `feat` is brought into view. The current player is not named, so that the address still
 * leads to a Guest's logbook once they have given a name.
 */
export function logbookPath(owner: string | null, feat?: string): string {
  const isCurrent = owner === currentPlayerId();
  const search = new URLSearchParams({ ...(!isCurrent && { player: owner ?? GUEST }), ...(feat && { feat }) });
  return ['/logbook', String(search)].filter(Boolean).join('?');
}
