import { indexByCell } from '../systems/occupancy.ts';
import { spawnInOrder } from '../systems/spawn-order.ts';
import { tabulate, UNTYPED } from '../type-chart.ts';
import { createGameWorld, NOBODY, setComponents, type Values } from '../world.ts';
import { COMPONENTS, NO_SPLASH, NOWHERE, STILL } from './components.ts';
import { BEAT, type Force, isBuilding, UNIT_KINDS, type UnitFigures, type UnitKind, type Weapon } from './figures.ts';
import { COLUMNS, ROWS, type Spot } from './grid.ts';
import { STRUCTURE_KINDS } from './kinds.ts';
import { landedMonsters } from './queries.ts';
import { spawnReserves, startingReserves } from './reserves.ts';
import type { RaidMonster, RaidSetup } from './setup.ts';
import { groundCosts, type Structure } from './village.ts';
import { footprintOf, inHalves, type RaidWorld } from './world.ts';

type Recruit = Partial<RaidMonster> & { figures: UnitFigures };

function typeIndex(world: RaidWorld, type: string | undefined): number {
  return type === undefined ? UNTYPED : world.table.types.indexOf(type);
}

function unitValues(world: RaidWorld, kind: UnitKind, recruit: Recruit, [row, column]: Spot): Values<RaidWorld> {
  const { health, damage, speed } = recruit.figures;
  return {
    Unit: { kind: UNIT_KINDS.indexOf(kind) },
    Position: { row, column },
    Footprint: { rows: 1, columns: 1 },
    Health: { current: Math.max(1, inHalves(health - (recruit.wounds ?? 0))), max: inHalves(health) },
    Attack: { power: inHalves(damage) },
    Type: { index: typeIndex(world, recruit.type) },
    Motion: { speed, stride: BEAT },
    Reload: {},
    StatusEffect: {},
    StatusStrength: {},
  };
}

function spawnHero(world: RaidWorld): void {
  const { hero, figures } = world.setup;
  const unit = unitValues(world, hero, { figures: figures.units[hero] }, figures.heroStart);
  spawnInOrder(world, {
    ...unit,
    Hero: {},
    Orders: { heading: STILL },
    ...(figures.isHeroAlert && { Errand: { cell: NOWHERE, target: NOBODY } }),
  });
}

/** The components that make each kind of troop behave as it does. */
function troopValues(kind: Force, { range, splash = 0 }: UnitFigures): Values<RaidWorld> {
  if (kind === 'healer') return { Healer: { range, reach: splash }, Flying: {} };
  return {
    Troop: { target: NOBODY, range },
    ...(kind === 'balloon' && { Flying: {}, Besieger: {} }),
    ...(kind === 'tortoise' && { Besieger: {} }),
    ...(kind === 'sapper' && { Bomb: { reach: splash } }),
  };
}

/** Lands a troop. Monsters land in the order that the setup lists them. */
export function spawnTroop(world: RaidWorld, kind: Force, spot: Spot): void {
  const { figures, monsters = [] } = world.setup;
  const place = landedMonsters(world).length;
  const recruit: Recruit = kind === 'monster' ? monsters[place] : { figures: figures.units[kind] };
  spawnInOrder(world, {
    ...unitValues(world, kind, recruit, spot),
    ...troopValues(kind, recruit.figures),
    ...(kind === 'monster' && { Monster: { place } }),
  });
}

function weaponValues({ damage, splash, hitsAir, sparesGround = false, ...timesAndRanges }: Weapon): Values<RaidWorld> {
  return {
    Weapon: {
      ...timesAndRanges,
      splash: splash ?? NO_SPLASH,
      hitsAir: Number(hitsAir),
      sparesGround: Number(sparesGround),
    },
    Attack: { power: inHalves(damage) },
    Reload: {},
  };
}

function spawnStructure(world: RaidWorld, { kind, row, column }: Structure, type: string | undefined): void {
  const { health, rows, columns, weapon, explosion } = world.setup.figures.structures[kind];
  spawnInOrder(world, {
    Structure: { kind: STRUCTURE_KINDS.indexOf(kind) },
    Position: { row, column },
    Footprint: { rows, columns },
    Health: { current: inHalves(health), max: inHalves(health) },
    Type: { index: typeIndex(world, type) },
    ...(kind === 'trap' && { Trap: {} }),
    ...(kind !== 'trap' && kind !== 'pool' && { Obstacle: {} }),
    ...(isBuilding(kind) && { Building: {} }),
    ...(weapon && weaponValues(weapon)),
    ...(explosion && {
      Explosive: { reach: explosion.reach, fuse: explosion.fuse },
      Attack: { power: inHalves(explosion.damage) },
    }),
  });
}

/** Each weapon may have several missiles in the air. A burning fuse counts as one. */
function mostShells({ figures, village }: RaidSetup): number {
  const weapons = village.structures.flatMap(({ kind }) => figures.structures[kind].weapon ?? []);
  const fuses = village.structures.filter(({ kind }) => figures.structures[kind].explosion).length;
  return weapons.reduce(
    (total, { flight, reload }) => total + Math.ceil(flight / reload) + 1,
    (figures.eagleArrow?.flight ?? 0) + 1 + fuses,
  );
}

/** The structures, the hero, the missiles, and each reserve with all that it holds. */
function mostEntities(setup: RaidSetup): number {
  const reserves = startingReserves(setup).reduce((total, [, count]) => total + 1 + count, 0);
  return setup.village.structures.length + 1 + mostShells(setup) + reserves;
}

export function createRaidWorld(setup: RaidSetup, rulesVersion: number): RaidWorld {
  const world: RaidWorld = createGameWorld(COMPONENTS, mostEntities(setup), {
    setup,
    rulesVersion,
    table: tabulate(setup.chart ?? {}),
    occupants: new Int32Array(ROWS * COLUMNS),
    groundCosts: groundCosts(setup.village.structures, setup.figures),
    routes: new Map(),
    heroRoute: undefined,
    events: [],
  });
  setComponents(world, world.matchEntity, { SpawnCount: {} });
  indexByCell(world, world.occupants, [world.components.Obstacle], (obstacle) => footprintOf(world, obstacle));
  const towerTypes = [...(setup.towerTypes ?? [])];
  for (const structure of setup.village.structures)
    spawnStructure(world, structure, structure.kind === 'tower' ? towerTypes.shift() : undefined);
  spawnHero(world);
  spawnReserves(world);
  return world;
}
