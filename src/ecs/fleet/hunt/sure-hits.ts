// Hits that need no aiming: a fire that spreads, and a power that seeks.
import { isAlive } from '../../systems/damage.ts';
import { type Entity, NOBODY } from '../../world.ts';
import type { Cell } from '../cells.ts';
import { type FleetEvent, shoot } from '../firing.ts';
import { hasMark } from '../marks.ts';
import { type FleetWorld, positionOf, shipAt } from '../world.ts';
import { unspentPerks, usePerk } from './perks.ts';
import { ENEMY, enemiesAfloat, HUNTER } from './sides.ts';

/** Hits the next whole cell of a ship after `from`, or failing that the nearest one before it. */
function hitNextCell(world: FleetWorld, ship: Entity, from?: Cell): FleetEvent {
  const cells = positionOf(world, ship)?.cells ?? [];
  const start = from === undefined ? 0 : cells.indexOf(from);
  const inOrder = [...cells.slice(start), ...cells.slice(0, start).reverse()];
  return shoot(world, HUNTER, inOrder.filter((cell) => !hasMark(world, ENEMY, cell, 'Shot'))[0]);
}

/** Follows an ordinary shot at `cell`. A shot that missed, or sank its ship, uses no perk. */
export function spreadFire(world: FleetWorld, cell: Cell): FleetEvent[] {
  const ship = shipAt(world, ENEMY, cell);
  if (ship === NOBODY) return [];
  return unspentPerks(world, 'spread').flatMap((perk) =>
    isAlive(world, ship) ? [usePerk(world, perk), hitNextCell(world, ship, cell)] : [],
  );
}

/** Each shot hits the ship that is nearest to firing, and of two such the one that does more damage. */
export function seek(world: FleetWorld, shots: number): FleetEvent[] {
  const { countdown, damage } = world.components.Gun;
  const events: FleetEvent[] = [];
  while (events.length < shots) {
    const ship = enemiesAfloat(world)
      .sort((one, other) => countdown[one] - countdown[other] || damage[other] - damage[one])
      .at(0);
    if (!ship) break;
    events.push(hitNextCell(world, ship));
  }
  return events;
}
