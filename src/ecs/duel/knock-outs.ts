import { STATUSES } from '../components.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { clearStatus } from '../systems/status.ts';
import { declareWinner } from '../systems/turn-order.ts';
import { trigger } from './triggers.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

/** Returns whether any of the side has newly fallen. */
function knockOutFallen(world: DuelWorld, seat: Seat): boolean {
  const { Defence, Fighter } = world.components;
  let hasFallen = false;
  for (const monster of world.teams[seat]) {
    if (isAlive(world, monster) || Fighter.knockedOut[monster] === 1) continue;
    hasFallen = true;
    Fighter.knockedOut[monster] = 1;
    world.events?.push({ kind: 'knocked-out', who: whoIs(world, monster) });
    // Traits may ask what statuses it fell with.
    trigger(world, monster, 'falls');
    trigger(world, activeOf(world, otherSeat(seat)), 'knocks-out', monster);
    Defence.shield[monster] = 0;
    for (const status of STATUSES) clearStatus(world, monster, status);
  }
  return hasFallen;
}

/** Calls for a replacement where one is due. Returns whether any of the side still stands. */
function regroup(world: DuelWorld, seat: Seat): boolean {
  const { replacing } = world.components.Side;
  let standing = 0;
  for (const monster of world.teams[seat]) if (isAlive(world, monster)) standing++;
  if (!isAlive(world, activeOf(world, seat))) replacing[world.sides[seat]] = 1;
  // A retreat is called off when nobody is left to take over.
  else if (standing === 1) replacing[world.sides[seat]] = 0;
  return standing > 0;
}

/** Every knock-out is resolved here, whatever caused it. Returns whether the battle is over. */
export function resolveKnockOuts(world: DuelWorld): boolean {
  // The traits of one knock-out may cause another.
  for (let hasFallen = true; hasFallen; ) {
    const inFirst = knockOutFallen(world, 0);
    hasFallen = (knockOutFallen(world, 1) || inFirst) && world.hasTraits;
  }
  const firstStands = regroup(world, 0);
  const secondStands = regroup(world, 1);
  if (firstStands && secondStands) return false;
  if (firstStands || secondStands) declareWinner(world, firstStands ? 0 : 1);
  else declareWinner(world, null);
  return true;
}
