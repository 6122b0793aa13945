import { otherSeat, SEATS, type Seat } from '../seat.ts';
import { passTurn, turnsTaken } from '../systems/turn-order.ts';
import { type Entity, NOBODY } from '../world.ts';
import { type Action, isReplacing, SEND_IN } from './actions.ts';
import { applyEffects, happens, sendIn } from './effects.ts';
import { harm, setShield, shareOfHealth } from './health.ts';
import { resolveKnockOuts } from './knock-outs.ts';
import type { AbilitySlot } from './roster.ts';
import type { DuelRules } from './setup.ts';
import { tickStatuses } from './statuses.ts';
import { strikeOnEntry } from './strike.ts';
import { activeOf, type DuelWorld, roundOf, speciesOf, UNLIMITED, whoIs } from './world.ts';

function chooseLead(world: DuelWorld, seat: Seat, slot: number): void {
  world.components.Side.active[world.sides[seat]] = world.teams[seat][slot];
  world.events?.push({ kind: 'lead-chosen', seat, slot });
  if (seat === 0) return;
  for (const each of SEATS) sendIn(world, activeOf(world, each), 'lead');
  const { first, rules } = world.setup;
  if (rules.secondShield > 0) setShield(world, activeOf(world, otherSeat(first)), rules.secondShield);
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
  if (happens(world, ability.accuracy)) applyEffects(world, user, ability);
  else world.events?.push({ kind: 'missed', who: whoIs(world, user) });
}

/** The percent of full health that the storm takes at the end of a round. It grows until no monster outlasts it. */
export function stormPercent({ stormRound, stormPercent }: DuelRules, round: number): number {
  return Math.max(0, round - stormRound + 1) * stormPercent;
}

function endTurn(world: DuelWorld, seat: Seat): void {
  const storm = turnsTaken(world) % 2 === 1 ? stormPercent(world.setup.rules, roundOf(world)) : 0;
  passTurn(world);
  if (resolveKnockOuts(world)) return;
  tickStatuses(world, seat);
  if (resolveKnockOuts(world) || storm === 0) return;
  for (const each of SEATS) {
    const monster = activeOf(world, each);
    harm(world, monster, shareOfHealth(world, monster, storm), 'storm');
  }
  resolveKnockOuts(world);
}

/** Plays a legal action of the seat to act. Matches and searches both come through here. */
export function act(world: DuelWorld, seat: Seat, action: Action): void {
  const active = activeOf(world, seat);
  if (action < SEND_IN) {
    useAbility(world, active, action as AbilitySlot);
    endTurn(world, seat);
    return;
  }
  const slot = action - SEND_IN;
  const monster = world.teams[seat][slot];
  if (active === NOBODY) {
    chooseLead(world, seat, slot);
  } else if (isReplacing(world, seat)) {
    sendIn(world, monster, 'replace');
  } else {
    sendIn(world, monster, 'switch');
    strikeOnEntry(world, monster, activeOf(world, otherSeat(seat)));
    endTurn(world, seat);
  }
}
