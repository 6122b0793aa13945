import { SEATS } from '../seat.ts';
import { viewFleet } from './view.ts';
import type { FleetWorld } from './world.ts';

export function fleetFacts(world: FleetWorld): unknown {
  return SEATS.map((seat) => {
    const { own, shots, water, sighted, powers, volley } = viewFleet(world, seat);
    return [
      own.map((ship) => ship?.cells ?? null),
      shots.map(({ at, result }) => [at, result]),
      water.toSorted(),
      sighted.toSorted(),
      powers.map(({ isSpent }) => isSpent),
      volley,
    ];
  });
}
