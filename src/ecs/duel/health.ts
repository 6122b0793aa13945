import { dealDamage, heal, isAlive } from '../systems/damage.ts';
import type { Entity } from '../world.ts';
import type { HarmCause } from './events.ts';
import { type DuelWorld, speciesOf, whoIs } from './world.ts';

/** A percent of an amount, rounded down, but at least 1. */
export function percentOf(amount: number, percent: number): number {
  return Math.max(1, Math.floor((amount * percent) / 100));
}

export function shareOfHealth(world: DuelWorld, monster: Entity, percent: number): number {
  return percentOf(world.components.Health.max[monster], percent);
}

/** What is left of harm that is measured by a monster's full health, once its hardiness is counted. */
export function afterHardiness(world: DuelWorld, monster: Entity, damage: number): number {
  return percentOf(damage, 100 - (speciesOf(world, monster).hardiness ?? 0));
}

/** Damage that is not a blow: no chart, defence or shield applies. */
export function harm(world: DuelWorld, monster: Entity, damage: number, cause: HarmCause): void {
  if (!isAlive(world, monster)) return;
  dealDamage(world, monster, damage);
  const health = world.components.Health.current[monster];
  world.events?.push({ kind: 'harmed', who: whoIs(world, monster), cause, damage, health });
}

export function restore(world: DuelWorld, monster: Entity, offered: number): void {
  if (!isAlive(world, monster)) return;
  const amount = heal(world, monster, offered);
  const health = world.components.Health.current[monster];
  world.events?.push({ kind: 'healed', who: whoIs(world, monster), amount, health });
}

export function setShield(world: DuelWorld, monster: Entity, shield: number): void {
  world.components.Defence.shield[monster] = shield;
  world.events?.push({ kind: 'shield', who: whoIs(world, monster), shield });
}

/** Leaves both monsters with the same share of their full health: the mean of the two shares. */
export function evenOut(world: DuelWorld, user: Entity, foe: Entity): void {
  const { current, max } = world.components.Health;
  const shares = current[user] * max[foe] + current[foe] * max[user];
  const settle = (monster: Entity, other: Entity): void => {
    const change = Math.max(1, Math.floor(shares / (2 * max[other]))) - current[monster];
    if (change < 0) harm(world, monster, afterHardiness(world, monster, -change), 'even-out');
    else restore(world, monster, change);
  };
  settle(user, foe);
  settle(foe, user);
}
