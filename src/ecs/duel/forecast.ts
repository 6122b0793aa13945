import { isAlive, type MatchUp } from '../systems/damage.ts';
import { giveTurnTo, isOver } from '../systems/turn-order.ts';
import { type Action, dueAction, GUARD, isReplacing, SEND_IN } from './actions.ts';
import { PATTERN_SEAT } from './pattern.ts';
import { blowsOn, eventsOn, rehearse } from './preview.ts';
import { act } from './turn.ts';
import { activeOf, type DuelWorld } from './world.ts';

/** What the blows of a patterned foe's turn would do to the monster that faces it, if they land and no luck falls. */
export interface Threat {
  /** With the part that a shield would take. */
  damage: number;
  blocked: number;
  matchUp: MatchUp;
  isFatal: boolean;
}

const NO_THREAT: Threat = { damage: 0, blocked: 0, matchUp: 'neutral', isFatal: false };

function threatOfTurn(world: DuelWorld): Threat | null {
  const target = activeOf(world, 0);
  const blows = blowsOn(world, target, () => act(world, PATTERN_SEAT, dueAction(world)));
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
  return rehearse(world, () => {
    giveTurnTo(world, PATTERN_SEAT);
    return threatOfTurn(world);
  });
}

/** The threat once seat 0 has taken an action. Null where the battle is then over, or seat 0 must send one in. */
export function threatAfter(world: DuelWorld, action: Action): Threat | null {
  return rehearse(world, () => {
    act(world, 0, action);
    while (!isOver(world) && isReplacing(world, PATTERN_SEAT)) act(world, PATTERN_SEAT, dueAction(world));
    if (isOver(world) || isReplacing(world, 0)) return null;
    giveTurnTo(world, PATTERN_SEAT);
    return threatOfTurn(world) ?? NO_THREAT;
  });
}

/** What thorns would take from seat 0's fighter for an action. */
export function thornsFor(world: DuelWorld, action: Action): number {
  const fighter = action < SEND_IN || action === GUARD ? activeOf(world, 0) : world.teams[0][action - SEND_IN];
  return rehearse(world, () => eventsOn(world, fighter, () => act(world, 0, action))).reduce(
    (total, event) => total + (event.kind === 'harmed' && event.cause === 'thorns' ? event.damage : 0),
    0,
  );
}
