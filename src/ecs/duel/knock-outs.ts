import { STATUSES } from '../components.ts';
import type { Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { clearStatus } from '../systems/status.ts';
import { declareWinner } from '../systems/turn-order.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

/** Returns how many of the side are still standing. */
function resolveSide(world: DuelWorld, seat: Seat): number {
  const { Defence, Fighter, Side } = world.components;
  let standing = 0;
  for (const monster of world.teams[seat]) {
    if (isAlive(world, monster)) {
      standing++;
    } else if (Fighter.knockedOut[monster] === 0) {
      Fighter.knockedOut[monster] = 1;
      Defence.shield[monster] = 0;
      for (const status of STATUSES) clearStatus(world, monster, status);
      world.events?.push({ kind: 'knocked-out', who: whoIs(world, monster) });
    }
  }
  const side = world.sides[seat];
  if (!isAlive(world, activeOf(world, seat))) Side.replacing[side] = 1;
  // A retreat is called off when nobody is left to take over.
  else if (standing === 1) Side.replacing[side] = 0;
  return standing;
}

/** Every knock-out is resolved here, whatever caused it. Returns whether the battle is over. */
export function resolveKnockOuts(world: DuelWorld): boolean {
  const firstStands = resolveSide(world, 0) > 0;
  const secondStands = resolveSide(world, 1) > 0;
  if (firstStands && secondStands) return false;
  if (firstStands || secondStands) declareWinner(world, firstStands ? 0 : 1);
  else declareWinner(world, null);
  return true;
}
