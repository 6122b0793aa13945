import type { MatchUp } from '../systems/damage.ts';
import type { Entity } from '../world.ts';
import type { Ability } from './ability.ts';
import { applyEffects } from './effects.ts';
import type { DuelEvent } from './events.ts';
import { strikeOnEntry } from './strike.ts';
import { type DuelWorld, whoIs } from './world.ts';

export interface Preview {
  damage: number;
  matchUp: MatchUp;
}

/** Runs the real systems, notes their blows on `target` and puts the world back, so a hint cannot disagree. */
function simulate(world: DuelWorld, target: Entity, run: () => void): Preview | null {
  const { events, luck } = world;
  const saved = world.state.slice();
  const seen: DuelEvent[] = [];
  world.events = seen;
  world.luck = () => false;
  run();
  world.state.set(saved);
  world.events = events;
  world.luck = luck;

  const { seat, slot } = whoIs(world, target);
  const hits = seen.filter((event) => event.kind === 'hit').filter(({ who }) => who.seat === seat && who.slot === slot);
  if (hits.length === 0) return null;
  return { damage: hits.reduce((total, { damage }) => total + damage, 0), matchUp: hits[0].matchUp };
}

/** What the ability does to the foe when it lands, leaving out effects that need luck. Null if it deals no blow. */
export function previewAbility(world: DuelWorld, user: Entity, foe: Entity, ability: Ability): Preview | null {
  return simulate(world, foe, () => applyEffects(world, user, ability));
}

export function previewEntry(world: DuelWorld, monster: Entity, foe: Entity): Preview | null {
  return simulate(world, foe, () => strikeOnEntry(world, monster, foe));
}
