import { boosted } from '../systems/status.ts';
import { createGameWorld, type Entity, equip, NOBODY, spawn, type World } from '../world.ts';
import type { RaidEvent } from './events.ts';
import {
  BEAT,
  COLUMNS,
  isBuilding,
  ROWS,
  type Spot,
  STRUCTURE_KINDS,
  type StructureKind,
  UNIT_KINDS,
  type UnitKind,
} from './figures.ts';
import type { Routes } from './routes.ts';
import type { RaidSetup } from './setup.ts';
import { cellsOf, type Structure } from './village.ts';

const COMPONENTS = [
  'Position',
  'Footprint',
  'Health',
  'Attack',
  'Reload',
  'StatusEffect',
  'StatusStrength',
  'Building',
  'Unit',
  'Motion',
  'Orders',
  'Reserves',
  'Shell',
] as const;

/** What `Orders.heading` holds while the hero stands still. */
export const STILL = -1;

/** Health and damage are counted in half-points. The lists are oldest first, and keep the fallen. */
export interface RaidWorld extends World<(typeof COMPONENTS)[number]> {
  setup: RaidSetup;
  /** Buildings and walls. */
  structures: Entity[];
  buildings: Entity[];
  /** The buildings that have a weapon. */
  defences: Entity[];
  traps: Entity[];
  /** The hero, and then the troops. */
  units: Entity[];
  hero: Entity;
  /** Missiles in flight. */
  shells: Entity[];
  /** The standing structure on each cell. */
  occupants: Int32Array;
  routes: Routes;
  events: RaidEvent[];
}

export function inHalves(points: number): number {
  return Math.floor(points * 2);
}

export function unitKind(world: RaidWorld, unit: Entity): UnitKind {
  return UNIT_KINDS[world.components.Unit.kind[unit]];
}

export function structureKind(world: RaidWorld, structure: Entity): StructureKind {
  return STRUCTURE_KINDS[world.components.Building.kind[structure]];
}

export function spotOf({ components: { Position } }: RaidWorld, entity: Entity): Spot {
  return [Position.row[entity], Position.column[entity]];
}

export function footprintOf(world: RaidWorld, structure: Entity): number[] {
  const [row, column] = spotOf(world, structure);
  return cellsOf({ kind: structureKind(world, structure), row, column }, world.setup.figures).map(
    ([down, across]) => down * COLUMNS + across,
  );
}

/** Rage is the attack status, and raises a unit's speed as much as its damage. */
function withRage(world: RaidWorld, unit: Entity, figure: number): number {
  return boosted(figure, world.components.StatusStrength.attack[unit]) / 100;
}

export function damageOf(world: RaidWorld, unit: Entity): number {
  return withRage(world, unit, world.components.Attack.power[unit]);
}

export function speedOf(world: RaidWorld, unit: Entity): number {
  return withRage(world, unit, world.components.Motion.speed[unit]);
}

export function spawnUnit(world: RaidWorld, kind: UnitKind, [row, column]: Spot): Entity {
  const { health, damage, speed } = world.setup.figures.units[kind];
  const unit = spawn(world, {
    Unit: { kind: UNIT_KINDS.indexOf(kind), target: NOBODY },
    Position: { row, column },
    Footprint: { rows: 1, columns: 1 },
    Health: { current: inHalves(health), max: inHalves(health) },
    Attack: { power: inHalves(damage) },
    Motion: { speed, stride: BEAT },
    Reload: {},
    StatusEffect: {},
    StatusStrength: {},
  });
  world.units.push(unit);
  return unit;
}

function build(world: RaidWorld, { kind, row, column }: Structure): void {
  const { health, rows, columns, weapon } = world.setup.figures.structures[kind];
  const structure = spawn(world, {
    Building: { kind: STRUCTURE_KINDS.indexOf(kind) },
    Position: { row, column },
    Footprint: { rows, columns },
    Health: { current: inHalves(health), max: inHalves(health) },
    Attack: { power: inHalves(weapon?.damage ?? 0) },
    Reload: {},
  });
  if (kind === 'trap') return void world.traps.push(structure);
  world.structures.push(structure);
  if (isBuilding(kind)) world.buildings.push(structure);
  if (weapon) world.defences.push(structure);
  for (const cell of footprintOf(world, structure)) world.occupants[cell] = structure;
}

/** Each weapon may have several missiles in the air. */
function mostShells({ figures, village }: RaidSetup): number {
  const weapons = village.structures.flatMap(({ kind }) => figures.structures[kind].weapon ?? []);
  return weapons.reduce(
    (total, { flight, reload }) => total + Math.ceil(flight / reload) + 1,
    (figures.eagleArrow?.flight ?? 0) + 1,
  );
}

export function createRaidWorld(setup: RaidSetup): RaidWorld {
  const { figures, village, hero } = setup;
  const troops = Object.values(figures.army).reduce((total, count) => total + count);
  const world: RaidWorld = createGameWorld(COMPONENTS, village.structures.length + troops + 1 + mostShells(setup), {
    setup,
    structures: [],
    buildings: [],
    defences: [],
    traps: [],
    units: [],
    hero: NOBODY,
    shells: [],
    occupants: new Int32Array(ROWS * COLUMNS),
    routes: new Map(),
    events: [],
  });
  for (const structure of village.structures) build(world, structure);
  world.hero = spawnUnit(world, hero, figures.heroStart);
  equip(world, world.hero, { Orders: { heading: STILL }, Reserves: { ...figures.army, rage: 1, heal: 1 } });
  return world;
}
