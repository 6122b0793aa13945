import { observe, onAdd, onRemove, type QueryTerm, query } from 'bitecs';
import { type Entity, spawn, type Values, type World } from '../world.ts';

type OrderedWorld = World<'SpawnOrder' | 'SpawnCount'>;

/** Spawns an entity that the queries of `defineQuery` can find. */
export function spawnInOrder<Of extends OrderedWorld>(world: Of, values: Values<Of>): Entity {
  const serial = world.components.SpawnCount.total[world.matchEntity]++;
  return spawn(world, { SpawnOrder: { serial }, ...values });
}

/** Returns a function that gives the query's sorted result, which is kept until bitECS reports a change to it. */
function cacheQuery(world: OrderedWorld, terms: QueryTerm[]): () => readonly Entity[] {
  const { serial } = world.components.SpawnOrder;
  let sorted: Entity[] | undefined;
  observe(world, onAdd(...terms), (entity) => {
    // Most changes are a new entity, which belongs at the end, so the rest need no sorting.
    const isNewest = serial[entity] === world.components.SpawnCount.total[world.matchEntity] - 1;
    sorted = isNewest ? sorted?.concat(entity) : undefined;
  });
  observe(world, onRemove(...terms), () => {
    sorted = undefined;
  });
  return () => {
    sorted ??= [...query(world, terms)].sort((one, other) => serial[one] - serial[other]);
    return sorted;
  };
}

/**
 * A bitECS query whose entities come oldest first. The order in which bitECS gives them depends on what was removed and
 * when, so it must never decide anything. A system may add and remove entities while it loops over a result.
 */
export function defineQuery<Of extends OrderedWorld>(
  termsOf: (components: Of['components']) => QueryTerm[],
): (world: Of) => readonly Entity[] {
  const byWorld = new WeakMap<Of, () => readonly Entity[]>();
  return (world) => {
    let run = byWorld.get(world);
    if (!run) {
      run = cacheQuery(world, [world.components.SpawnOrder, ...termsOf(world.components)]);
      byWorld.set(world, run);
    }
    return run();
  };
}
