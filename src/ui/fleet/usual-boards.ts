import { type FleetSetup, readOptions } from '../../ecs/fleet/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import { counted } from '../controls/words.ts';

export const QUICK: FleetSetup = orThrow(readOptions({ size: 7, ships: [4, 3, 2] }));
export const CLASSIC: FleetSetup = orThrow(readOptions({}));

/** Salvo and extra shots save no shots, so only the board, the ships and their spacing must match. */
export function isOnBoard(board: FleetSetup, storedSetup: unknown): boolean {
  const terms = ({ size, ships, touching, secondShips, powers }: FleetSetup): string =>
    JSON.stringify([size, ships, touching, secondShips, powers]);
  return terms(Object(storedSetup)) === terms(board);
}

export function inBrief({ size, ships, touching, extraShot, salvo, powers }: FleetSetup): string {
  const options = [
    !touching && 'kept apart',
    extraShot && 'again on a hit',
    salvo && 'salvo',
    powers?.some((side) => side.length > 0) && 'powers',
  ];
  return [`${size} × ${size}`, counted(ships.length, 'ship'), ...options].filter(Boolean).join(', ');
}
