import { dealDamage, isAlive } from '../../systems/damage.ts';
import { declareWinner } from '../../systems/turn-order.ts';
import type { Entity } from '../../world.ts';
import { afloatOf, boardOf, type FleetWorld } from '../world.ts';
import type { BroadsideEvent, PerkEvent } from './events.ts';
import { unspentPerks, usePerk } from './perks.ts';
import { ENEMY, enemiesAfloat, HUNTER, hullsAfloat } from './sides.ts';

type GunEvent = BroadsideEvent | PerkEvent;

/** A wall is used before a perk, since the player chose its moment. */
function fireBroadside(world: FleetWorld, ship: Entity): GunEvent[] {
  const { Board, Gun, Ship } = world.components;
  const event: BroadsideEvent = { kind: 'broadside', seat: ENEMY, ship: Ship.index[ship], damage: 0, sunk: [] };
  const board = boardOf(world, HUNTER);
  Gun.countdown[ship] = Gun.reload[ship];
  Gun.broadsides[ship]++;
  if (Board.walls[board] > 0) {
    Board.walls[board]--;
    return [event];
  }
  const shield = unspentPerks(world, 'block').at(0);
  if (shield) return [usePerk(world, shield), event];
  for (const hull of hullsAfloat(world)) {
    event.damage += dealDamage(world, hull, Gun.damage[ship] - event.damage);
    if (!isAlive(world, hull)) event.sunk.push(Ship.index[hull]);
  }
  return [event];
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
