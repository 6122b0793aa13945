import { SEATS } from '../seat.ts';
import { viewHunt } from './hunt/view.ts';
import { viewFleet } from './view.ts';
import type { FleetWorld } from './world.ts';

function boardFacts(world: FleetWorld): unknown[] {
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

function huntFacts(world: FleetWorld): unknown {
  const { clues, enemies, hulls, walls, perks, notes } = viewHunt(world);
  return [
    clues.map(({ line, index, count }) => [line, index, count]),
    enemies.map(({ countdown, broadsides }) => [countdown, broadsides]),
    hulls,
    walls,
    perks.map(({ uses }) => uses),
    notes.toSorted(),
  ];
}

export function fleetFacts(world: FleetWorld): unknown {
  return world.setup.hunt ? [...boardFacts(world), huntFacts(world)] : boardFacts(world);
}
