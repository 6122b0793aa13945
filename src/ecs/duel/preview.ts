import { otherSeat } from '../seat.ts';
import type { MatchUp } from '../systems/damage.ts';
import type { Entity } from '../world.ts';
import type { Ability } from './ability.ts';
import type { DuelEvent } from './events.ts';
import { landAbility, switchIn } from './triggers.ts';
import { type DuelWorld, whoIs } from './world.ts';

export interface Preview {
  damage: number;
  matchUp: MatchUp;
}

/** Runs the real systems and puts the world back, so a hint cannot disagree. Aims are true, and no other luck falls. */
export function rehearse<Value>(world: DuelWorld, run: () => Value): Value {
  const { events, luck, turnInPlay } = world;
  const saved = world.state.slice();
  world.events = null;
  world.traitEffects = 0;
  world.luck = (_world, _percent, isAim) => isAim;
  const value = run();
  world.state.set(saved);
  world.events = events;
  world.luck = luck;
  world.turnInPlay = turnInPlay;
  return value;
}

/** The events of a rehearsal. */
export function eventsOf(world: DuelWorld, run: () => void): DuelEvent[] {
  return rehearse(world, () => {
    const seen: DuelEvent[] = [];
    world.events = seen;
    run();
    return seen;
  });
}

function previewOf(world: DuelWorld, target: Entity, run: () => void): Preview | null {
  const { seat, slot } = whoIs(world, target);
  const blows = eventsOf(world, () => {
    // A foe may be dragged out and back in before a blow, and a drag within a turn wears its defence off.
    world.turnInPlay = otherSeat(seat);
    run();
  })
    .filter((event) => event.kind === 'hit')
    .filter(({ who }) => who.seat === seat && who.slot === slot);
  if (blows.length === 0) return null;
  return { damage: blows.reduce((total, { damage }) => total + damage, 0), matchUp: blows[0].matchUp };
}

/** What the ability and the traits that it triggers do to the foe, leaving out what needs luck. Null with no blow. */
export function previewAbility(world: DuelWorld, user: Entity, foe: Entity, ability: Ability): Preview | null {
  return previewOf(world, foe, () => landAbility(world, user, ability));
}

export function previewEntry(world: DuelWorld, monster: Entity, foe: Entity): Preview | null {
  return previewOf(world, foe, () => switchIn(world, monster));
}
