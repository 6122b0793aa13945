import { type FleetSetup, readOptions } from '../../ecs/fleet/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import { counted } from '../controls/words.ts';

export const QUICK: FleetSetup = orThrow(readOptions({ size: 7, ships: [4, 3, 2] }));
export const CLASSIC: FleetSetup = orThrow(readOptions({}));

export function inBrief({ size, ships, touching, extraShot, salvo, powers }: FleetSetup): string {
  const options = [
    !touching && 'kept apart',
    extraShot && 'again on a hit',
    salvo && 'salvo',
    powers?.some((side) => side.length > 0) && 'powers',
  ];
  return [`${size} × ${size}`, counted(ships.length, 'ship'), ...options].filter(Boolean).join(', ');
}
