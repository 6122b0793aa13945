import { otherSeat, type Seat } from '../seat.ts';
import { scaledDamage, typeScale } from '../systems/damage.ts';
import type { Entity } from '../world.ts';
import { type ArenaWorld, frontOf } from './world.ts';

/**
 * For each place in a line, the place at or behind it with the highest damage: the earliest on a tie. A team falls
 * from the front, so one pass from the back answers every choice of attacker that it will ever have to make.
 */
export function bestFromEachPlace(damages: number[]): Int32Array {
  const best = new Int32Array(damages.length);
  let leader = damages.length - 1;
  for (let place = leader; place >= 0; place--) {
    if (damages[place] >= damages[leader]) leader = place;
    best[place] = leader;
  }
  return best;
}

export function damageTo(world: ArenaWorld, attacker: Entity, defender: Entity): number {
  const { Attack, Type } = world.components;
  if (world.setup.rules === 'basic') return Attack.power[attacker];
  return scaledDamage(Attack.power[attacker], typeScale(world.table, Type.index[attacker], Type.index[defender]));
}

export function defenderAgainst(world: ArenaWorld, seat: Seat): Entity {
  return world.teams[otherSeat(seat)][frontOf(world, otherSeat(seat))];
}

/** The place of the monster that attacks for a seat now. */
export function chooseAttacker(world: ArenaWorld, seat: Seat): number {
  if (world.setup.rules !== 'smart') return frontOf(world, seat);
  const defender = defenderAgainst(world, seat);
  const type = world.components.Type.index[defender];
  let best = world.bestAttackers[seat].get(type);
  if (!best) {
    best = bestFromEachPlace(world.teams[seat].map((attacker) => damageTo(world, attacker, defender)));
    world.bestAttackers[seat].set(type, best);
  }
  return best[frontOf(world, seat)];
}
