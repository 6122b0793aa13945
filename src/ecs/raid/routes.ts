import { hasComponent } from 'bitecs';
import { scaledDamage, typeScale } from '../systems/damage.ts';
import { type Entity, NOBODY } from '../world.ts';
import { CELLS, NEIGHBOURS, spread, UNREACHED } from './distance-field.ts';
import { UNIT_KINDS } from './figures.ts';
import { cellOf, footprintOf, type RaidWorld, structureKind, unitKind } from './world.ts';

/** What each cell costs one kind of walker, in steps, and its field toward each target. */
interface Terrain {
  stepCosts: Int32Array;
  fields: Map<Entity, Int32Array>;
}

/** By `terrainKey`. All walkers with one key that share a target share one field. */
export type Routes = Map<number, Terrain>;

/** Troops of a kind are alike, but each monster has its own figures. In version 1 the monsters too shared a terrain. */
function terrainKey(world: RaidWorld, walker: Entity): number {
  const { Monster, Unit } = world.components;
  const hasOwn = world.rulesVersion >= 2 && unitKind(world, walker) === 'monster';
  return hasOwn ? UNIT_KINDS.length + Monster.place[walker] : Unit.kind[walker];
}

/** What a blow takes from a structure, and at least 1 so that it can be divided by. Version 1 left out the chart. */
function blowOn(world: RaidWorld, walker: Entity, structure: Entity): number {
  const { Attack, Type } = world.components;
  if (world.rulesVersion < 2) return Attack.power[walker];
  return Math.max(
    1,
    scaledDamage(Attack.power[walker], typeScale(world.table, Type.index[walker], Type.index[structure])),
  );
}

/**
 * A structure in the way costs the steps that could be walked while breaking it, so nothing is ever out of reach.
 * Rage speeds walking and breaking alike, and needs no terrain of its own.
 */
function stepsToBreak(world: RaidWorld, walker: Entity, structure: Entity): number {
  const { Bomb, Health, Motion } = world.components;
  const { wallDetour } = world.setup.figures;
  const steps = Math.ceil(Health.current[structure] / blowOn(world, walker, structure)) * Motion.speed[walker];
  if (!wallDetour || structureKind(world, structure) !== 'wall') return steps;
  if (hasComponent(world, walker, Bomb)) return 1;
  // A damaged wall costs less, so a crowd gathers at one breach.
  return Math.min(steps, Math.ceil((wallDetour * Health.current[structure]) / Health.max[structure]));
}

function terrainFor(world: RaidWorld, walker: Entity): Terrain {
  const stepCosts = world.groundCosts.slice();
  for (let cell = 0; cell < CELLS; cell++) {
    const structure = world.occupants[cell];
    if (structure !== NOBODY) stepCosts[cell] += stepsToBreak(world, walker, structure);
  }
  const terrain = { stepCosts, fields: new Map() };
  world.routes.set(terrainKey(world, walker), terrain);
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
  const { Motion } = world.components;
  const terrain = world.routes.get(terrainKey(world, walker)) ?? terrainFor(world, walker);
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
