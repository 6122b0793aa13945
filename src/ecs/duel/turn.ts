import { otherSeat, SEATS, type Seat } from '../seat.ts';
import { passTurn, turnsTaken } from '../systems/turn-order.ts';
import { type Entity, NOBODY } from '../world.ts';
import { type Action, GUARD, isReplacing, SEND_IN } from './actions.ts';
import { happens, sendIn } from './effects.ts';
import { harm, setShield, shareOfHealth } from './health.ts';
import { advancePattern, fixIntent } from './intent.ts';
import { resolveKnockOuts } from './knock-outs.ts';
import { PATTERN_SEAT } from './pattern.ts';
import type { AbilitySlot } from './roster.ts';
import type { DuelRules } from './setup.ts';
import { tickStatuses } from './statuses.ts';
import { landAbility, switchIn, trigger } from './triggers.ts';
import { enforceTurnLimit } from './turn-limit.ts';
import { activeOf, type DuelWorld, GUARDING, RESTING, roundOf, speciesOf, UNLIMITED, whoIs } from './world.ts';

function chooseLead(world: DuelWorld, seat: Seat, slot: number): void {
  world.components.Side.active[world.sides[seat]] = world.teams[seat][slot];
  world.events?.push({ kind: 'lead-chosen', seat, slot });
  if (seat === 0) return;
  for (const each of SEATS) sendIn(world, activeOf(world, each), 'lead');
  const { first, rules } = world.setup;
  if (rules.secondShield > 0) setShield(world, activeOf(world, otherSeat(first)), rules.secondShield);
  for (const each of [first, otherSeat(first)]) trigger(world, activeOf(world, each), 'enters');
  if (world.hasTraits) resolveKnockOuts(world);
}

/** Paralysis never takes two turns in a row. */
function losesTurn(world: DuelWorld, user: Entity): boolean {
  const { Fighter, StatusStrength } = world.components;
  const odds = StatusStrength.paralysis[user];
  const isLost = odds > 0 && Fighter.lostLastTurn[user] === 0 && happens(world, odds);
  Fighter.lostLastTurn[user] = Number(isLost);
  return isLost;
}

function useAbility(world: DuelWorld, user: Entity, slot: AbilitySlot): void {
  if (losesTurn(world, user)) {
    world.events?.push({ kind: 'lost-turn', who: whoIs(world, user) });
    return;
  }
  const uses = world.components.Uses[slot];
  if (uses[user] !== UNLIMITED) uses[user]--;
  const ability = speciesOf(world, user).abilities[slot];
  world.events?.push({ kind: 'used', who: whoIs(world, user), ability: slot });
  if (happens(world, ability.accuracy, true)) landAbility(world, user, ability);
  else world.events?.push({ kind: 'missed', who: whoIs(world, user) });
}

function guard(world: DuelWorld, seat: Seat, monster: Entity): void {
  world.components.Side.guard[world.sides[seat]] = GUARDING;
  world.events?.push({ kind: 'guarded', who: whoIs(world, monster) });
  trigger(world, monster, 'guards');
}

/** A guard ends with the foe's turn. The rest ends with the side's own, so that a pattern can then show its next guard. */
function lowerGuards(world: DuelWorld, mover: Seat): void {
  const { guard } = world.components.Side;
  if (guard[world.sides[mover]] === RESTING) guard[world.sides[mover]] = 0;
  if (guard[world.sides[otherSeat(mover)]] === GUARDING) guard[world.sides[otherSeat(mover)]] = RESTING;
}

/** The percent of full health that the storm takes at the end of a round. It grows until no monster outlasts it. */
export function stormPercent({ stormRound, stormPercent }: DuelRules, round: number): number {
  return Math.max(0, round - stormRound + 1) * stormPercent;
}

function endTurn(world: DuelWorld, seat: Seat): void {
  const storm = turnsTaken(world) % 2 === 1 ? stormPercent(world.setup.rules, roundOf(world)) : 0;
  passTurn(world);
  if (resolveKnockOuts(world)) return;
  const mayHaveFallen = tickStatuses(world, seat) || world.hasTraits;
  world.turnInPlay = null;
  if (world.hasTraits) trigger(world, activeOf(world, seat), 'turn-ends');
  if (world.setup.rules.guardPercent) lowerGuards(world, seat);
  if ((mayHaveFallen && resolveKnockOuts(world)) || storm === 0) return;
  for (const each of SEATS) {
    const monster = activeOf(world, each);
    harm(world, monster, shareOfHealth(world, monster, storm), 'storm');
  }
  resolveKnockOuts(world);
}

function replace(world: DuelWorld, monster: Entity): void {
  sendIn(world, monster, 'replace');
  trigger(world, monster, 'enters');
  if (world.hasTraits) resolveKnockOuts(world);
}

function playTurn(world: DuelWorld, seat: Seat, active: Entity, action: Action): void {
  const { patterns } = world.setup;
  if (patterns && seat === PATTERN_SEAT) advancePattern(world, patterns);
  world.turnInPlay = seat;
  if (action < SEND_IN) useAbility(world, active, action as AbilitySlot);
  else if (action === GUARD) guard(world, seat, active);
  else switchIn(world, world.teams[seat][action - SEND_IN]);
  endTurn(world, seat);
}

/** Plays a legal action of the seat to act. Matches and searches both come through here. */
export function act(world: DuelWorld, seat: Seat, action: Action): void {
  const active = activeOf(world, seat);
  world.turnInPlay = null;
  world.traitEffects = 0;
  if (active === NOBODY) chooseLead(world, seat, action - SEND_IN);
  else if (isReplacing(world, seat)) replace(world, world.teams[seat][action - SEND_IN]);
  else playTurn(world, seat, active, action);
  if (world.setup.patterns) fixIntent(world, world.setup.patterns);
  if (world.setup.turnLimit) enforceTurnLimit(world, world.setup.turnLimit);
}
