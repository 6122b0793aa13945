import { otherSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { isOver, seatToMove } from '../systems/turn-order.ts';
import { NOBODY } from '../world.ts';
import { PATTERN_SEAT } from './pattern.ts';
import { ABILITY_SLOTS, type AbilitySlot, TEAM_SIZE } from './roster.ts';
import { activeOf, type DuelWorld, isTrapped, nextOnBench, speciesOf } from './world.ts';

export type Phase = 'lead' | 'battle' | 'replace' | 'over';

/** A choice as the systems take it: an ability's slot, `SEND_IN` plus a monster's slot, or `GUARD`. */
export type Action = number;
export const SEND_IN: Action = ABILITY_SLOTS.length;
export const GUARD: Action = SEND_IN + TEAM_SIZE;

/** Actions run from 0 up to this. */
export function actionCount({ setup }: DuelWorld): number {
  return setup.rules.guardPercent ? GUARD + 1 : GUARD;
}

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

function whyImpossible(world: DuelWorld, seat: Seat, action: Action): string | null {
  const active = activeOf(world, seat);
  const mustSendIn = active === NOBODY || isReplacing(world, seat);
  if (action < SEND_IN) {
    if (mustSendIn) return 'Send in a monster first.';
    return world.components.Uses[action as AbilitySlot][active] === 0 ? 'That ability has no uses left.' : null;
  }
  if (action === GUARD) {
    if (!world.setup.rules.guardPercent) return 'This battle has no guarding.';
    if (mustSendIn) return 'Send in a monster first.';
    return world.components.Side.guard[world.sides[seat]] > 0 ? 'A side cannot guard twice running.' : null;
  }
  if (action - SEND_IN >= world.teams[seat].length) return 'The team has no such monster.';
  const monster = world.teams[seat][action - SEND_IN];
  if (!isAlive(world, monster)) return 'That monster is knocked out.';
  if (monster === active) return 'That monster is already fighting.';
  return !mustSendIn && isTrapped(world, active) ? 'A trapped monster cannot switch out.' : null;
}

function plainHit(world: DuelWorld): Action {
  return speciesOf(world, activeOf(world, PATTERN_SEAT)).abilities.findIndex(({ uses }) => uses === undefined);
}

/** A patterned monster's move, or its first unlimited ability where that move cannot be made. */
export function orPlainHit(world: DuelWorld, action: Action): Action {
  return whyImpossible(world, PATTERN_SEAT, action) === null ? action : plainHit(world);
}

/** Sends in the patterned side's next monster. */
export function callMate(world: DuelWorld): Action {
  const mate = nextOnBench(world, PATTERN_SEAT);
  return mate === NOBODY ? plainHit(world) : SEND_IN + world.components.Member.place[mate];
}

/** The one action that a patterned side may take. It leads with its first monster, and replaces them in order. */
export function dueAction(world: DuelWorld): Action {
  const { monster, action } = world.components.Intent;
  const active = activeOf(world, PATTERN_SEAT);
  if (active === NOBODY) return SEND_IN;
  if (isReplacing(world, PATTERN_SEAT)) return callMate(world);
  return monster[world.matchEntity] === active ? orPlainHit(world, action[world.matchEntity]) : plainHit(world);
}

/** Why the seat to act cannot take the action, or null where it can. */
export function whyIllegal(world: DuelWorld, seat: Seat, action: Action): string | null {
  if (!world.setup.patterns || seat !== PATTERN_SEAT) return whyImpossible(world, seat, action);
  return action === dueAction(world) ? null : 'This side must make the move that it showed.';
}

export function legalActions(world: DuelWorld, seat: Seat): Action[] {
  if (world.setup.patterns && seat === PATTERN_SEAT) return [dueAction(world)];
  const actions: Action[] = [];
  const count = actionCount(world);
  for (let action = 0; action < count; action++) {
    if (whyImpossible(world, seat, action) === null) actions.push(action);
  }
  return actions;
}
