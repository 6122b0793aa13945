import { boosted } from '../systems/status.ts';
import type { TypeTable } from '../type-chart.ts';
import type { Entity, GameWorld } from '../world.ts';
import type { COMPONENTS } from './components.ts';
import type { ErrandRoute } from './errand-route.ts';
import type { RaidEvent } from './events.ts';
import { type StructureKind, UNIT_KINDS, type UnitKind } from './figures.ts';
import { COLUMNS, type Spot } from './grid.ts';
import { STRUCTURE_KINDS } from './kinds.ts';
import type { Routes } from './routes.ts';
import type { RaidSetup } from './setup.ts';

export interface RaidWorld extends GameWorld<typeof COMPONENTS> {
  setup: RaidSetup;
  rulesVersion: number;
  table: TypeTable;
  /** An index of the `Obstacle` on each cell. */
  occupants: Int32Array;
  /** By cell: 1, or `UNREACHED` where nobody can walk. */
  groundCosts: Int32Array;
  routes: Routes;
  /** The way for the hero's errand. It is worked out again when next needed. */
  heroRoute: ErrandRoute | undefined;
  events: RaidEvent[];
}

export function inHalves(points: number): number {
  return Math.floor(points * 2);
}

export function unitKind(world: RaidWorld, unit: Entity): UnitKind {
  return UNIT_KINDS[world.components.Unit.kind[unit]];
}

export function structureKind(world: RaidWorld, structure: Entity): StructureKind {
  return STRUCTURE_KINDS[world.components.Structure.kind[structure]];
}

export function spotOf({ components: { Position } }: RaidWorld, entity: Entity): Spot {
  return [Position.row[entity], Position.column[entity]];
}

/** The cell of an entity's position, which for a structure is its top left cell. */
export function cellOf({ components: { Position } }: RaidWorld, entity: Entity): number {
  return Position.row[entity] * COLUMNS + Position.column[entity];
}

export function footprintOf(world: RaidWorld, structure: Entity): number[] {
  const { rows, columns } = world.components.Footprint;
  const corner = cellOf(world, structure);
  const cells: number[] = [];
  for (let down = 0; down < rows[structure]; down++) {
    for (let across = 0; across < columns[structure]; across++) cells.push(corner + down * COLUMNS + across);
  }
  return cells;
}

/** Rage is the attack status, and raises a unit's speed as much as its damage. */
export function withRage(world: RaidWorld, unit: Entity, figure: number): number {
  return boosted(figure, world.components.StatusStrength.attack[unit]) / 100;
}

export function damageOf(world: RaidWorld, unit: Entity): number {
  return withRage(world, unit, world.components.Attack.power[unit]);
}

export function speedOf(world: RaidWorld, unit: Entity): number {
  return withRage(world, unit, world.components.Motion.speed[unit]);
}
