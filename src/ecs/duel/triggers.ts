// Only abilities, switches, guards, knock-outs and the end of a turn trigger traits. A trait's own blows and drags
// trigger none, and a monster falls only once, so traits cannot set each other off without end.
import { otherSeat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import type { Entity } from '../world.ts';
import type { Ability } from './ability.ts';
import { applyEffects, sendIn } from './effects.ts';
import { meets, strikeOnEntry } from './strike.ts';
import type { Trait, Trigger } from './trait.ts';
import { activeOf, type DuelWorld, seatOf, speciesOf, whoIs } from './world.ts';

/** Traits rest once they have had this many effects in one action. It keeps a turn short under any roster. */
export const MAX_TRAIT_EFFECTS = 100;

function facing(world: DuelWorld, monster: Entity): Entity {
  return activeOf(world, otherSeat(seatOf(world, monster)));
}

function isDue(world: DuelWorld, monster: Entity, foe: Entity, { ifSelf, ifFoe, unlessFoe, effects }: Trait): boolean {
  return (
    (!ifSelf || meets(world, monster, ifSelf)) &&
    (!ifFoe || meets(world, foe, ifFoe)) &&
    !(unlessFoe && meets(world, foe, unlessFoe)) &&
    (isAlive(world, facing(world, monster)) || effects.some(({ target }) => target !== 'foe'))
  );
}

/** Runs the monster's traits for a trigger, in their order. Conditions on the foe are asked of `foe`. */
export function trigger(world: DuelWorld, monster: Entity, when: Trigger, foe?: Entity): void {
  if (!world.hasTraits) return;
  const { spentTraits } = world.components.Fighter;
  const traits = speciesOf(world, monster).traits ?? [];
  for (let index = 0; index < traits.length && world.traitEffects < MAX_TRAIT_EFFECTS; index++) {
    const trait = traits[index];
    if (trait.when !== when || (spentTraits[monster] >> index) & 1) continue;
    if (when !== 'falls' && !isAlive(world, monster)) return;
    if (!isDue(world, monster, foe ?? facing(world, monster), trait)) continue;
    world.traitEffects += trait.effects.length;
    if (trait.once) spentTraits[monster] |= 1 << index;
    world.events?.push({ kind: 'trait', who: whoIs(world, monster), trait: index });
    world.isTraitActing = true;
    applyEffects(world, monster, trait);
    world.isTraitActing = false;
  }
}

function triggerBlow(world: DuelWorld, user: Entity, target: Entity): void {
  trigger(world, user, 'hits');
  if (facing(world, user) === target) trigger(world, target, 'is-hit');
}

/** An ability that did not miss: its effects, and then the traits that each of its blows triggers. */
export function landAbility(world: DuelWorld, user: Entity, ability: Ability): void {
  if (!world.hasTraits) return void applyEffects(world, user, ability);
  const target = facing(world, user);
  const struck: Entity[] = [];
  applyEffects(world, user, ability, struck);
  if (facing(world, user) !== target) trigger(world, facing(world, user), 'enters');
  for (const foe of struck) triggerBlow(world, user, foe);
}

/** A switch that costs the turn, in which the newcomer strikes. */
export function switchIn(world: DuelWorld, monster: Entity): void {
  sendIn(world, monster, 'switch');
  trigger(world, monster, 'enters');
  const target = facing(world, monster);
  if (!isAlive(world, monster) || !isAlive(world, target)) return;
  strikeOnEntry(world, monster, target);
  if (world.hasTraits) triggerBlow(world, monster, target);
}
