import { addComponent, addEntity, createWorld } from 'bitecs';
import { type Shared, type SharedName, shared } from './components.ts';

export type Entity = number;

/** bitECS counts entities from 1. */
export const NOBODY: Entity = 0;

/** The fields of each component, by its name. */
type Layout = Record<string, readonly (string | number)[]>;

/** A column for each field of each component, indexed by entity. */
type Columns<Fields extends Layout> = { [Name in keyof Fields]: Record<Fields[Name][number], Int32Array> };

/** A bitECS world with columns of its own, since columns that are shared would mix two matches up. */
export interface GameWorld<Fields extends Layout> {
  components: Columns<Fields> & Columns<Shared<'Turn'>>;
  /** Every column lies in this one buffer, so a search saves and restores a position with a single copy. */
  state: Int32Array;
  /** The one entity that stands for the match itself. */
  matchEntity: Entity;
}

/** Any world that has the named shared components. A shared system asks for just the ones that it uses. */
export type World<Name extends SharedName = never> = GameWorld<Shared<Name>>;

/** Builds a world with room for `capacity` entities beside the match entity. `extras` are its other properties. */
export function createGameWorld<Fields extends Layout, Extras extends object>(
  fields: Fields,
  capacity: number,
  extras: Extras,
): GameWorld<Fields> & Extras {
  const layout: Layout = { ...shared('Turn'), ...fields };
  const rows = capacity + 2;
  const state = new Int32Array(rows * Object.values(layout).flat().length);
  let used = 0;
  const nextColumn = (): Int32Array => state.subarray(used * rows, ++used * rows);
  const components = Object.fromEntries(
    Object.entries(layout).map(([name, list]) => [
      name,
      Object.fromEntries(list.map((field) => [field, nextColumn()])),
    ]),
  ) as GameWorld<Fields>['components'];

  // With the spread first, V8 gives every world a hidden class of its own, and each system's reads slow down.
  const world: GameWorld<Fields> & Extras = { components, state, matchEntity: NOBODY, ...extras };
  createWorld(world);
  world.matchEntity = addEntity(world, components.Turn);
  return world;
}

/** Some of a world's components, each with some of its fields. */
export type Values<Of extends World> = {
  [Name in keyof Of['components']]?: Partial<Record<keyof Of['components'][Name], number>>;
};

/** Gives an entity components. A field that is left out is set to 0, because a reused id keeps its old values. */
export function setComponents<Of extends World>(world: Of, entity: Entity, values: Values<Of>): void {
  const components: Record<string, Record<string, Int32Array>> = world.components;
  const given = values as Record<string, Record<string, number | undefined>>;
  for (const name in given) {
    for (const field in components[name]) components[name][field][entity] = given[name][field] ?? 0;
  }
  // Observers run as a component is added, so every value is written first.
  for (const name in given) addComponent(world, entity, components[name]);
}

export function spawn<Of extends World>(world: Of, values: Values<Of>): Entity {
  const entity = addEntity(world);
  setComponents(world, entity, values);
  return entity;
}
