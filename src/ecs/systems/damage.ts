import { NEUTRAL, type TypeTable, UNTYPED } from '../type-chart.ts';
import type { Entity, World } from '../world.ts';

export type MatchUp = 'strong' | 'weak' | 'neutral';

/** The chart's multiplier, in parts of `NEUTRAL`. Every match-up of an untyped fighter is neutral. */
export function typeScale({ types, scales }: TypeTable, attacker: number, defender: number): number {
  return attacker === UNTYPED || defender === UNTYPED ? NEUTRAL : scales[attacker * types.length + defender];
}

export function scaledDamage(damage: number, scale: number): number {
  return Math.floor((damage * scale) / NEUTRAL);
}

/** How a scaled amount compares with the plain one. */
export function matchUpOf(scaled: number, plain: number): MatchUp {
  if (scaled === plain) return 'neutral';
  return scaled > plain ? 'strong' : 'weak';
}

export function healthAfter(health: number, damage: number): number {
  return Math.max(0, health - damage);
}

export function isAlive({ components: { Health } }: World<'Health'>, entity: Entity): boolean {
  return Health.current[entity] > 0;
}

/** Every loss of health in every game ends here. Returns the health that was lost. */
export function dealDamage({ components: { Health } }: World<'Health'>, target: Entity, damage: number): number {
  const before = Health.current[target];
  Health.current[target] = healthAfter(before, damage);
  return before - Health.current[target];
}

/** How much of an offered amount a heal restores. The fallen gain nothing, and nobody goes above full health. */
export function healthGained(health: number, fullHealth: number, offered: number): number {
  return health === 0 ? 0 : Math.min(offered, fullHealth - health);
}

/** Returns the health that was gained. */
export function heal({ components: { Health } }: World<'Health'>, target: Entity, amount: number): number {
  const gained = healthGained(Health.current[target], Health.max[target], amount);
  Health.current[target] += gained;
  return gained;
}
