import { boosted } from '../systems/status.ts';
import { type TypeTable, tabulate, UNTYPED } from '../type-chart.ts';
import { createGameWorld, type Entity, NOBODY, setComponents, spawn, type World } from '../world.ts';
import type { RaidEvent } from './events.ts';
import {
  BEAT,
  COLUMNS,
  isBuilding,
  ROWS,
  type Spot,
  type StructureKind,
  UNIT_KINDS,
  type UnitFigures,
  type UnitKind,
} from './figures.ts';
import { STRUCTURE_KINDS } from './kinds.ts';
import { spawnReserves, startingReserves } from './reserves.ts';
import type { Routes } from './routes.ts';
import type { RaidMonster, RaidSetup } from './setup.ts';
import { cellsOf, type Structure } from './village.ts';

const COMPONENTS = [
  'Position',
  'Footprint',
  'Health',
  'Attack',
  'Type',
  'Reload',
  'StatusEffect',
  'StatusStrength',
  'Building',
  'Unit',
  'Motion',
  'Orders',
  'Reserve',
  'Shell',
] as const;

/** What `Orders.heading` holds while the hero stands still. */
export const STILL = -1;

/** Health and damage are counted in half-points. The lists are oldest first, and keep the fallen. */
export interface RaidWorld extends World<(typeof COMPONENTS)[number]> {
  setup: RaidSetup;
  table: TypeTable;
  /** Buildings and walls. */
  structures: Entity[];
  buildings: Entity[];
  /** The buildings that have a weapon. */
  defences: Entity[];
  traps: Entity[];
  /** The hero, and then the troops. */
  units: Entity[];
  hero: Entity;
  /** The units that are the setup's monsters, in its order. */
  monsters: Entity[];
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

function typeIndex(world: RaidWorld, type: string | undefined): number {
  return type === undefined ? UNTYPED : world.table.types.indexOf(type);
}

/** A monster is the next of the setup's. */
export function spawnUnit(world: RaidWorld, kind: UnitKind, [row, column]: Spot): Entity {
  const { figures, monsters = [] } = world.setup;
  const recruit: Partial<RaidMonster> & { figures: UnitFigures } =
    kind === 'monster' ? monsters[world.monsters.length] : { figures: figures.units[kind] };
  const { health, damage, speed, range } = recruit.figures;
  const unit = spawn(world, {
    Unit: { kind: UNIT_KINDS.indexOf(kind), target: NOBODY, range },
    Position: { row, column },
    Footprint: { rows: 1, columns: 1 },
    Health: { current: Math.max(1, inHalves(health - (recruit.wounds ?? 0))), max: inHalves(health) },
    Attack: { power: inHalves(damage) },
    Type: { index: typeIndex(world, recruit.type) },
    Motion: { speed, stride: BEAT },
    Reload: {},
    StatusEffect: {},
    StatusStrength: {},
  });
  world.units.push(unit);
  if (kind === 'monster') world.monsters.push(unit);
  return unit;
}

function build(world: RaidWorld, { kind, row, column }: Structure, type: string | undefined): void {
  const { health, rows, columns, weapon } = world.setup.figures.structures[kind];
  const structure = spawn(world, {
    Building: { kind: STRUCTURE_KINDS.indexOf(kind) },
    Position: { row, column },
    Footprint: { rows, columns },
    Health: { current: inHalves(health), max: inHalves(health) },
    Attack: { power: inHalves(weapon?.damage ?? 0) },
    Type: { index: typeIndex(world, type) },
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
  const { figures, village, hero, monsters = [], chart = {} } = setup;
  const towerTypes = [...(setup.towerTypes ?? [])];
  const troops = Object.values(figures.army).reduce((total, count) => total + count, monsters.length);
  const world: RaidWorld = createGameWorld(
    COMPONENTS,
    village.structures.length + troops + 1 + startingReserves(setup).length + mostShells(setup),
    {
      setup,
      table: tabulate(chart),
      structures: [],
      buildings: [],
      defences: [],
      traps: [],
      units: [],
      hero: NOBODY,
      monsters: [],
      shells: [],
      occupants: new Int32Array(ROWS * COLUMNS),
      routes: new Map(),
      events: [],
    },
  );
  for (const structure of village.structures)
    build(world, structure, structure.kind === 'tower' ? towerTypes.shift() : undefined);
  world.hero = spawnUnit(world, hero, figures.heroStart);
  setComponents(world, world.hero, { Orders: { heading: STILL } });
  spawnReserves(world);
  return world;
}
