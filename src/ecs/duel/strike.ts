import { dealDamage, matchUpOf, scaledDamage, typeScale } from '../systems/damage.ts';
import { boosted } from '../systems/status.ts';
import { NEUTRAL } from '../type-chart.ts';
import type { Entity } from '../world.ts';
import type { Condition, DamageEffect } from './ability.ts';
import { harm, percentOf, restore } from './health.ts';
import { type DuelWorld, isGuarding, seatOf, whoIs } from './world.ts';

/** The defence that a piercing blow is measured against, in hundredths like any boosted stat. */
const STANDARD_DEFENCE = 100 * 100;
const USUAL_GUNS = 100;

export function meets(world: DuelWorld, target: Entity, condition: Condition): boolean {
  const { Defence, Health, StatusEffect } = world.components;
  if (condition === 'shield') return Defence.shield[target] > 0;
  if (condition === 'wounded') return Health.current[target] * 2 <= Health.max[target];
  return StatusEffect[condition][target] > 0;
}

function forceOf(world: DuelWorld, user: Entity, using: DamageEffect['using']): number {
  const { Attack, StatusStrength } = world.components;
  if (using === 'defence') return defenceOf(world, user);
  if (using === 'guns') return boosted(world.setup.rules.guns?.[seatOf(world, user)] ?? USUAL_GUNS, 0);
  return boosted(Attack.power[user], StatusStrength.attack[user]);
}

function defenceOf(world: DuelWorld, target: Entity): number {
  const { Defence, StatusStrength } = world.components;
  return boosted(Defence.power[target], StatusStrength.defence[target]);
}

/** Power × attack ÷ defence × chart, rounded down. Only a chart value of 0 brings it below 1. */
function damageOf(power: number, force: number, defence: number, scale: number): number {
  return scale === 0 ? 0 : Math.max(1, Math.floor(scaledDamage(power * force, scale) / defence));
}

export function strike(world: DuelWorld, user: Entity, target: Entity, blow: DamageEffect): void {
  const { Defence, Health, StatusStrength, Type } = world.components;
  // Blows come in many shapes, which makes each read of a field slow in a search.
  const { type: typeName, pierce, using, doubleIf, drain, recoil } = blow;
  const type = typeName === undefined ? Type.index[user] : world.table.types.indexOf(typeName);
  const scale = pierce || using === 'guns' ? NEUTRAL : typeScale(world.table, type, Type.index[target]);
  const power = doubleIf && meets(world, target, doubleIf) ? blow.power * 2 : blow.power;
  const defence = pierce ? STANDARD_DEFENCE : defenceOf(world, target);
  const whole = damageOf(power, forceOf(world, user, using), defence, scale);
  const { guardPercent } = world.setup.rules;
  const damage = guardPercent && whole > 0 && isGuarding(world, target) ? percentOf(whole, 100 - guardPercent) : whole;
  const blocked = pierce ? 0 : Math.min(damage, Defence.shield[target]);
  Defence.shield[target] -= blocked;
  const taken = dealDamage(world, target, damage - blocked);
  world.events?.push({
    kind: 'hit',
    who: whoIs(world, target),
    by: whoIs(world, user),
    type: world.table.types[type],
    damage,
    matchUp: matchUpOf(scale, NEUTRAL),
    blocked,
    health: Health.current[target],
    shield: Defence.shield[target],
  });

  if (damage === 0) return;
  if (drain && taken > 0) restore(world, user, percentOf(taken, drain));
  if (recoil) harm(world, user, percentOf(damage, recoil), 'recoil');
  const thorns = StatusStrength.thorns[target];
  // A player cannot hold back a trait's blow, so thorns do not answer it.
  if (thorns > 0 && blow.target === 'foe' && !world.isTraitActing)
    harm(world, user, percentOf(whole, thorns), 'thorns');
}

export function strikeOnEntry(world: DuelWorld, user: Entity, target: Entity): void {
  strike(world, user, target, { kind: 'damage', target: 'foe', power: world.setup.rules.entryPower });
}
