import { isAlive, type MatchUp } from '../systems/damage.ts';
import { giveTurnTo, isOver } from '../systems/turn-order.ts';
import { type Action, dueAction, isReplacing } from './actions.ts';
import type { DuelEvent } from './events.ts';
import { PATTERN_SEAT } from './pattern.ts';
import { eventsOf, rehearse } from './preview.ts';
import { act } from './turn.ts';
import { activeOf, type DuelWorld, whoIs } from './world.ts';

/** What the blows of a patterned foe's turn would do to the monster that faces it, if they land and no luck falls. */
export interface Threat {
  /** With the part that a shield would take. */
  damage: number;
  blocked: number;
  matchUp: MatchUp;
  isFatal: boolean;
}

const NO_THREAT: Threat = { damage: 0, blocked: 0, matchUp: 'neutral', isFatal: false };

/** Rehearses an action, and gives what happens to whichever of seat 0's monsters is in front at the time. */
function inFront(world: DuelWorld, run: () => void): DuelEvent[] {
  let { slot } = whoIs(world, activeOf(world, 0));
  return eventsOf(world, run).filter((event) => {
    if (event.kind === 'lead-chosen' || event.who.seat !== 0) return false;
    if (event.kind === 'entered') slot = event.who.slot;
    return event.who.slot === slot;
  });
}

function threatOfTurn(world: DuelWorld): Threat | null {
  giveTurnTo(world, PATTERN_SEAT);
  const blows = inFront(world, () => act(world, PATTERN_SEAT, dueAction(world))).filter(
    (event) => event.kind === 'hit',
  );
  if (blows.length === 0) return null;
  return {
    damage: blows.reduce((total, { damage }) => total + damage, 0),
    blocked: blows.reduce((total, { blocked }) => total + blocked, 0),
    matchUp: blows[0].matchUp,
    isFatal: blows.some(({ health }) => health === 0),
  };
}

/** The threat as things stand. Null where the foe's move deals no blow. */
export function threatNow(world: DuelWorld): Threat | null {
  if (!isAlive(world, activeOf(world, 0))) return null;
  return rehearse(world, () => threatOfTurn(world));
}

/** The threat once seat 0 has taken an action. Null where the battle is then over, or seat 0 must send one in. */
export function threatAfter(world: DuelWorld, action: Action): Threat | null {
  return rehearse(world, () => {
    act(world, 0, action);
    while (!isOver(world) && isReplacing(world, PATTERN_SEAT)) act(world, PATTERN_SEAT, dueAction(world));
    if (isOver(world) || isReplacing(world, 0)) return null;
    return threatOfTurn(world) ?? NO_THREAT;
  });
}

/** What thorns would take from seat 0's fighter for an action. */
export function thornsFor(world: DuelWorld, action: Action): number {
  return inFront(world, () => act(world, 0, action)).reduce(
    (total, event) => total + (event.kind === 'harmed' && event.cause === 'thorns' ? event.damage : 0),
    0,
  );
}
