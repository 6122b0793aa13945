import { type Entity, NOBODY } from '../world.ts';
import { CELLS, NEIGHBOURS, spread, UNREACHED } from './distance-field.ts';
import { cellOf, footprintOf, type RaidWorld } from './world.ts';

/** What each cell costs one kind of walker, in steps, and its field toward each target. */
interface Terrain {
  stepCosts: Int32Array;
  fields: Map<Entity, Int32Array>;
}

/** By the kind of walker. All walkers of a kind that share a target share one field. */
export type Routes = Map<number, Terrain>;

/**
 * A structure in the way costs the steps that could be walked while breaking it, so nothing is ever out of reach.
 * Rage speeds walking and breaking alike, and needs no terrain of its own.
 */
function terrainFor(world: RaidWorld, walker: Entity): Terrain {
  const { Attack, Health, Motion, Unit } = world.components;
  const stepCosts = new Int32Array(CELLS).fill(1);
  for (let cell = 0; cell < CELLS; cell++) {
    const structure = world.occupants[cell];
    if (structure !== NOBODY)
      stepCosts[cell] += Math.ceil(Health.current[structure] / Attack.power[walker]) * Motion.speed[walker];
  }
  const terrain = { stepCosts, fields: new Map() };
  world.routes.set(Unit.kind[walker], terrain);
  return terrain;
}

function fieldToward(world: RaidWorld, target: Entity, { stepCosts, fields }: Terrain): Int32Array {
  const field = new Int32Array(CELLS).fill(UNREACHED);
  for (const cell of footprintOf(world, target)) {
    for (let facing = 0; facing < 4; facing++) field[NEIGHBOURS[cell * 4 + facing]] = 0;
  }
  fields.set(target, spread(field, stepCosts));
  return field;
}

/** The facing of the quickest way to a cell beside the target. Between equal ways it keeps straight on. */
export function wayToward(world: RaidWorld, walker: Entity, target: Entity): number {
  const { Motion, Unit } = world.components;
  const terrain = world.routes.get(Unit.kind[walker]) ?? terrainFor(world, walker);
  const field = terrain.fields.get(target) ?? fieldToward(world, target, terrain);

  const cell = cellOf(world, walker);
  for (let turns = 0; ; turns++) {
    const facing = (Motion.facing[walker] + turns) & 3;
    const next = NEIGHBOURS[cell * 4 + facing];
    if (next >= 0 && field[next] + terrain.stepCosts[next] === field[cell]) return facing;
  }
}

/** Fields are built again only when next asked for. Costs only ever fall, so no walker is sent round in circles. */
export function forgetRoutes(world: RaidWorld): void {
  world.routes.clear();
}
