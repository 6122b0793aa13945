import { observe, onAdd, onRemove, type QueryTerm } from 'bitecs';
import { type Entity, NOBODY, type World } from '../world.ts';

/**
 * Keeps `index` holding, for each cell, the entity on it that matches the terms, or `NOBODY`. bitECS reports every
 * entity that starts or stops matching, so no system writes to the index. Call this before any such entity is spawned,
 * and move one by taking its `Position` away and giving it another.
 */
export function indexByCell(
  world: World<'Position'>,
  index: Int32Array,
  terms: QueryTerm[],
  cellsOf: (entity: Entity) => readonly number[],
): void {
  const placed = [world.components.Position, ...terms];
  observe(world, onAdd(...placed), (entity) => {
    for (const cell of cellsOf(entity)) index[cell] = entity;
  });
  observe(world, onRemove(...placed), (entity) => {
    for (const cell of cellsOf(entity)) if (index[cell] === entity) index[cell] = NOBODY;
  });
}
