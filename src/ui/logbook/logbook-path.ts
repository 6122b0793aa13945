/** Stands for Guest in an address. A player's id is never this short. */
export const GUEST = 'guest';

/** A null `owner` is Guest. `feat` is brought into view. */
export function logbookPath(owner: string | null, place: { page?: string; feat?: string } = {}): string {
  return `/logbook?${new URLSearchParams({ player: owner ?? GUEST, ...place })}`;
}
