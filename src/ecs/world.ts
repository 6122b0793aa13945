import { addComponent, addEntity, createWorld } from 'bitecs';
import { type ComponentName, type Components, FIELDS } from './components.ts';

export type Entity = number;

/** bitECS counts entities from 1. */
export const NOBODY: Entity = 0;

/** A bitECS world that has at least the named components. Systems ask for just the ones they use. */
export interface World<Name extends ComponentName = never> {
  components: Components<Name | 'Turn'>;
  /** Every column lies in this one buffer, so a search saves and restores a position with a single copy. */
  state: Int32Array;
  matchEntity: Entity;
}

/** Builds a world with room for `capacity` entities beside the referee. `fixed` holds what never changes. */
export function createGameWorld<Name extends ComponentName, Fixed extends object>(
  names: readonly Name[],
  capacity: number,
  fixed: Fixed,
): World<Name> & Fixed {
  const allNames = ['Turn' as const, ...names];
  const rows = capacity + 2;
  const state = new Int32Array(rows * allNames.flatMap((name) => [...FIELDS[name]]).length);
  let used = 0;
  const nextColumn = (): Int32Array => state.subarray(used * rows, ++used * rows);
  const components = Object.fromEntries(
    allNames.map((name) => [name, Object.fromEntries(FIELDS[name].map((field) => [field, nextColumn()]))]),
  ) as Components<Name | 'Turn'>;

  // With the spread first, V8 gives every world a hidden class of its own, and each system's reads slow down.
  const world: World<Name> & Fixed = { components, state, matchEntity: NOBODY, ...fixed };
  createWorld(world);
  world.matchEntity = addEntity(world, components.Turn);
  return world;
}

type Values<Name extends ComponentName> = { [Each in Name]: Partial<Record<(typeof FIELDS)[Each][number], number>> };

/** Gives an entity components, and sets every one of their fields: a reused id keeps its old values. */
export function setComponents<Name extends ComponentName>(
  world: World<NoInfer<Name>>,
  entity: Entity,
  values: Values<Name>,
): void {
  const components: Record<string, Record<string, Int32Array>> = world.components;
  for (const [name, fields] of Object.entries<Record<string, number | undefined>>(values)) {
    addComponent(world, entity, components[name]);
    for (const field in components[name]) components[name][field][entity] = fields[field] ?? 0;
  }
}

export function spawn<Name extends ComponentName>(world: World<NoInfer<Name>>, values: Values<Name>): Entity {
  const entity = addEntity(world);
  setComponents<Name>(world, entity, values);
  return entity;
}
