import { STATUSES } from '../components.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { clearStatus } from '../systems/status.ts';
import { declareWinner } from '../systems/turn-order.ts';
import type { Entity } from '../world.ts';
import { trigger } from './triggers.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

function knockOut(world: DuelWorld, seat: Seat, monster: Entity): void {
  const { Defence, Fighter } = world.components;
  Fighter.knockedOut[monster] = 1;
  world.events?.push({ kind: 'knocked-out', who: whoIs(world, monster) });
  // Traits may ask what statuses it fell with.
  trigger(world, monster, 'falls');
  trigger(world, activeOf(world, otherSeat(seat)), 'knocks-out', monster);
  Defence.shield[monster] = 0;
  for (const status of STATUSES) clearStatus(world, monster, status);
}

/** Knocks out the side's newly fallen, and returns how many still stand. */
function knockOutFallen(world: DuelWorld, seat: Seat): number {
  const { knockedOut } = world.components.Fighter;
  let standing = 0;
  for (const monster of world.teams[seat]) {
    if (isAlive(world, monster)) standing++;
    else if (knockedOut[monster] === 0) knockOut(world, seat, monster);
  }
  return standing;
}

function callForReplacement(world: DuelWorld, seat: Seat, standing: number): void {
  const { replacing } = world.components.Side;
  if (!isAlive(world, activeOf(world, seat))) replacing[world.sides[seat]] = 1;
  // A retreat is called off when nobody is left to take over.
  else if (standing === 1) replacing[world.sides[seat]] = 0;
}

/** Every knock-out is resolved here, whatever caused it. Returns whether the battle is over. */
export function resolveKnockOuts(world: DuelWorld): boolean {
  const { traitEffects } = world;
  const first = knockOutFallen(world, 0);
  const second = knockOutFallen(world, 1);
  // The traits of one knock-out may cause another.
  if (world.traitEffects > traitEffects) return resolveKnockOuts(world);
  callForReplacement(world, 0, first);
  callForReplacement(world, 1, second);
  if (first > 0 && second > 0) return false;
  if (first > 0 || second > 0) declareWinner(world, first > 0 ? 0 : 1);
  else declareWinner(world, null);
  return true;
}
