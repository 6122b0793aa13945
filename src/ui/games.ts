import type { SavedMatch } from '../storage/matches.ts';
import { arenaDescriptor } from './arena/descriptor.tsx';
import { duelDescriptor } from './duel/descriptor.ts';
import { fleetDescriptor } from './fleet/descriptor.ts';
import type { GameDescriptor } from './game-descriptor.ts';
import { raidDescriptor } from './raid/descriptor.ts';
import { voyageDescriptor } from './voyage/descriptor.ts';

/** In the order of the home screen's cards. */
export const GAMES: GameDescriptor[] = [
  voyageDescriptor,
  duelDescriptor,
  fleetDescriptor,
  raidDescriptor,
  arenaDescriptor,
];

/** Undefined for a game that only a later release has. */
export function gameNamed(name: string | undefined): GameDescriptor | undefined {
  return GAMES.find((game) => game.name === name);
}

/** The game whose series the match is played for. Undefined for a match that stands by itself. */
export function ownerOf(match: SavedMatch): GameDescriptor | undefined {
  return GAMES.find(({ series }) => series?.includes(match));
}

/** Stores the match that a newcomer begins with. */
export async function startFirstMatch(): Promise<SavedMatch> {
  return (await import('./duel/first-duel.tsx')).startFirstDuel();
}
