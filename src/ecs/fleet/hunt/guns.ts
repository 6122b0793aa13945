import { dealDamage, isAlive } from '../../systems/damage.ts';
import { declareWinner } from '../../systems/turn-order.ts';
import type { Entity } from '../../world.ts';
import { afloatOf, boardOf, type FleetWorld } from '../world.ts';
import type { BroadsideEvent, PerkEvent } from './events.ts';
import { unspentPerks, usePerk } from './perks.ts';
import { ENEMY, enemiesAfloat, HUNTER, hullPoints, hullsAfloat } from './sides.ts';

type GunEvent = BroadsideEvent | PerkEvent;

function strike(world: FleetWorld, ship: Entity, force: number): BroadsideEvent {
  const { index } = world.components.Ship;
  const hulls = hullsAfloat(world);
  const damage = hulls.reduce((dealt, hull) => dealt + dealDamage(world, hull, force - dealt), 0);
  const sunk = hulls.filter((hull) => !isAlive(world, hull)).map((hull) => index[hull]);
  return { kind: 'broadside', seat: ENEMY, ship: index[ship], damage, sunk, hulls: hullPoints(world) };
}

/** A wall is used before a perk, since the player chose its moment. */
function fireBroadside(world: FleetWorld, ship: Entity): GunEvent[] {
  const { Board, Gun } = world.components;
  const board = boardOf(world, HUNTER);
  Gun.countdown[ship] = Gun.reload[ship];
  Gun.broadsides[ship]++;
  if (Board.walls[board] > 0) {
    Board.walls[board]--;
    return [strike(world, ship, 0)];
  }
  const shield = unspentPerks(world, 'block').at(0);
  return shield ? [usePerk(world, shield), strike(world, ship, 0)] : [strike(world, ship, Gun.damage[ship])];
}

/** Runs every countdown down by one shot. The ships that reach 0 fire in the fleet's order. */
export function runGuns(world: FleetWorld): GunEvent[] {
  const events: GunEvent[] = [];
  for (const ship of enemiesAfloat(world)) {
    if (--world.components.Gun.countdown[ship] === 0) events.push(...fireBroadside(world, ship));
    if (afloatOf(world, HUNTER) === 0) {
      declareWinner(world, ENEMY);
      break;
    }
  }
  return events;
}
