import { type FleetSetup, readOptions } from '../../ecs/fleet/setup.ts';
import { orThrow } from '../../ecs/result.ts';

export const QUICK: FleetSetup = orThrow(readOptions({ size: 7, ships: [4, 3, 2] }));
export const CLASSIC: FleetSetup = orThrow(readOptions({}));
