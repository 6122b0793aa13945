import { STATUSES, type Status } from '../components.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { clearStatus, countDown, setStatus } from '../systems/status.ts';
import type { Entity } from '../world.ts';
import type { StatusEffect } from './ability.ts';
import { afterHardiness, harm, restore, shareOfHealth } from './health.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

export function isHelpful(status: Status, strength: number): boolean {
  return status === 'attack' || status === 'defence' ? strength > 0 : status === 'thorns' || status === 'regrowth';
}

/**
 * A status that changes how a turn is played lasts for that many later turns. Where its count would fall at the end of
 * the very turn that brought it, it is given one more. Statuses that hurt or heal act at once, and need none.
 */
function graceTurns(world: DuelWorld, target: Entity, status: Status): number {
  const mover = world.turnInPlay;
  if (mover === null) return 0;
  if (status === 'defence' || status === 'thorns') return Number(target === activeOf(world, otherSeat(mover)));
  return Number(
    target === activeOf(world, mover) && (status === 'attack' || status === 'trap' || status === 'paralysis'),
  );
}

export function inflict(world: DuelWorld, target: Entity, { kind, turns, percent }: StatusEffect): void {
  setStatus(world, target, kind, turns + graceTurns(world, target, kind), percent);
  world.events?.push({ kind: 'status', who: whoIs(world, target), status: kind, turns, strength: percent });
}

/** Removes either all of a monster's helpful statuses or all of its harmful ones. */
export function strip(world: DuelWorld, monster: Entity, helpful: boolean): void {
  const { StatusEffect, StatusStrength } = world.components;
  for (const status of STATUSES) {
    if (StatusEffect[status][monster] > 0 && isHelpful(status, StatusStrength[status][monster]) === helpful) {
      clearStatus(world, monster, status);
      world.events?.push({ kind: 'status-ended', who: whoIs(world, monster), status });
    }
  }
}

function wearOff(world: DuelWorld, monster: Entity, status: Status): void {
  if (countDown(world, monster, status) === 0 && isAlive(world, monster)) {
    world.events?.push({ kind: 'status-ended', who: whoIs(world, monster), status });
  }
}

/**
 * A turn counts for the defence and thorns of the monster that faced it, and not for those of one that it drags in.
 * The newcomer's counts will fall as the turn ends, so each is given one more. In version 1 the newcomer lost the turn.
 */
export function countTurnBeforeDrag(world: DuelWorld, leaving: Entity, entering: Entity): void {
  for (const status of ['defence', 'thorns'] as const) {
    const turns = world.components.StatusEffect[status];
    if (turns[leaving] > 0) wearOff(world, leaving, status);
    if (turns[entering] > 0) turns[entering]++;
  }
}

function takeStatusDamage(world: DuelWorld, monster: Entity, status: 'burn' | 'poison' | 'fuse'): void {
  const percent = world.components.StatusStrength[status][monster];
  harm(world, monster, afterHardiness(world, monster, shareOfHealth(world, monster, percent)), status);
}

/**
 * Ends a seat's turn for every status that the turn counted for. Poison works on the bench too; the others wait
 * there. Defence and thorns count the turns of the side that attacks them. Returns whether any may have done harm.
 */
export function tickStatuses(world: DuelWorld, seat: Seat): boolean {
  const { StatusEffect: turns, StatusStrength, Health } = world.components;
  const active = activeOf(world, seat);
  const foe = activeOf(world, otherSeat(seat));
  let mayHarm = turns.burn[active] > 0 || turns.fuse[active] > 0;

  for (const monster of world.teams[seat]) {
    if (turns.poison[monster] > 0) {
      mayHarm = true;
      takeStatusDamage(world, monster, 'poison');
      wearOff(world, monster, 'poison');
    }
  }
  if (turns.burn[active] > 0) {
    takeStatusDamage(world, active, 'burn');
    wearOff(world, active, 'burn');
  }
  if (turns.fuse[active] > 0) {
    if (turns.fuse[active] === 1) takeStatusDamage(world, active, 'fuse');
    wearOff(world, active, 'fuse');
  }
  if (turns.regrowth[active] > 0) {
    const isHurt = Health.current[active] < Health.max[active];
    if (isHurt) restore(world, active, shareOfHealth(world, active, StatusStrength.regrowth[active]));
    wearOff(world, active, 'regrowth');
  }
  if (turns.paralysis[active] > 0) wearOff(world, active, 'paralysis');
  if (turns.attack[active] > 0) wearOff(world, active, 'attack');
  if (turns.trap[active] > 0) wearOff(world, active, 'trap');
  if (turns.defence[foe] > 0) wearOff(world, foe, 'defence');
  if (turns.thorns[foe] > 0) wearOff(world, foe, 'thorns');
  return mayHarm;
}
