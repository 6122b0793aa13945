import type { Status } from '../components.ts';
import type { Entity, World } from '../world.ts';

type StatusWorld = World<'StatusEffect' | 'StatusStrength'>;

/** A status replaces an earlier one of its kind: nothing stacks. */
export function setStatus(world: StatusWorld, entity: Entity, status: Status, turns: number, strength: number): void {
  world.components.StatusEffect[status][entity] = turns;
  world.components.StatusStrength[status][entity] = strength;
}

export function clearStatus(world: StatusWorld, entity: Entity, status: Status): void {
  setStatus(world, entity, status, 0, 0);
}

/** Takes one turn off a status that the entity has, and returns the turns left. */
export function countDown(world: StatusWorld, entity: Entity, status: Status): number {
  const turns = --world.components.StatusEffect[status][entity];
  if (turns === 0) clearStatus(world, entity, status);
  return turns;
}

/** A stat with its status applied, in hundredths. The stat itself never changes, so it is as it was afterwards. */
export function boosted(stat: number, strength: number): number {
  return stat * (100 + strength);
}
