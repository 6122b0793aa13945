import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { isOver, seatToMove } from '../systems/turn-order.ts';
import { NOBODY } from '../world.ts';
import { ABILITY_SLOTS, type AbilitySlot, TEAM_SIZE } from './roster.ts';
import { activeOf, type DuelWorld, isTrapped } from './world.ts';

export type Phase = 'lead' | 'battle' | 'replace' | 'over';

/** A choice as the systems take it: an ability's slot, or `SEND_IN` plus a monster's slot. */
export type Action = number;
export const SEND_IN: Action = ABILITY_SLOTS.length;
export const ACTION_COUNT: number = SEND_IN + TEAM_SIZE;

export function isReplacing(world: DuelWorld, seat: Seat): boolean {
  return world.components.Side.replacing[world.sides[seat]] === 1;
}

export function phaseOf(world: DuelWorld): Phase {
  if (isOver(world)) return 'over';
  if (activeOf(world, 1) === NOBODY) return 'lead';
  return isReplacing(world, 0) || isReplacing(world, 1) ? 'replace' : 'battle';
}

/** Seat 0 names its lead first. Where both must replace a monster, the side that moves next chooses first. */
export function seatToAct(world: DuelWorld): Seat {
  if (activeOf(world, 1) === NOBODY) return activeOf(world, 0) === NOBODY ? 0 : 1;
  const mover = seatToMove(world);
  return !isReplacing(world, mover) && isReplacing(world, otherSeat(mover)) ? otherSeat(mover) : mover;
}

/** Why the seat to act cannot take the action, or null where it can. */
export function whyIllegal(world: DuelWorld, seat: Seat, action: Action): string | null {
  const active = activeOf(world, seat);
  const mustSendIn = active === NOBODY || isReplacing(world, seat);
  if (action < SEND_IN) {
    if (mustSendIn) return 'Send in a monster first.';
    return world.components.Uses[action as AbilitySlot][active] === 0 ? 'That ability has no uses left.' : null;
  }
  if (action - SEND_IN >= world.teams[seat].length) return 'The team has no such monster.';
  const monster = world.teams[seat][action - SEND_IN];
  if (!isAlive(world, monster)) return 'That monster is knocked out.';
  if (monster === active) return 'That monster is already fighting.';
  return !mustSendIn && isTrapped(world, active) ? 'A trapped monster cannot switch out.' : null;
}

export function legalActions(world: DuelWorld, seat: Seat): Action[] {
  const actions: Action[] = [];
  for (let action = 0; action < ACTION_COUNT; action++) {
    if (whyIllegal(world, seat, action) === null) actions.push(action);
  }
  return actions;
}
