import { hasComponent } from 'bitecs';
import type { Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { FACINGS, type Facing } from '../systems/movement.ts';
import { isOver } from '../systems/turn-order.ts';
import { type TypeChart, UNTYPED } from '../type-chart.ts';
import type { Entity } from '../world.ts';
import { NOWHERE, STILL } from './components.ts';
import type { Aim, Figures, Land, Rules, Spell, UnitKind } from './figures.ts';
import { type Spot, spotAt } from './grid.ts';
import { BLOWS } from './hero.ts';
import { SPELLS } from './kinds.ts';
import { heroes, structures, traps, units, zones } from './queries.ts';
import { type Reserves, reservesOf } from './reserves.ts';
import { type RaidSummary, scoreOf } from './score.ts';
import type { RaidMonster } from './setup.ts';
import type { Structure } from './village.ts';
import { type RaidWorld, speedOf, spotOf, structureKind, unitKind } from './world.ts';

/** A destroyed structure stays in its list with a health of 0, so places in the list never change. */
export interface StructureView extends Structure {
  health: number;
  type?: string;
}

export interface UnitView {
  kind: UnitKind;
  row: number;
  column: number;
  health: number;
  fullHealth: number;
  /** Which one it is, where it is a monster. */
  monster?: RaidMonster;
  facing: Facing;
  /** In cells a beat. */
  speed: number;
  isRaging: boolean;
}

/** An aimed spell that is on the ground, and the ticks that it has left. */
export interface ZoneView {
  spell: Spell;
  at: Spot;
  ticks: number;
}

export interface RaidView extends RaidSummary {
  seat: Seat;
  rules: Rules;
  figures: Figures;
  name: string;
  /** All of them, landed or not. */
  monsters: RaidMonster[];
  chart: TypeChart;
  isOver: boolean;
  structures: StructureView[];
  /** The raider sees only those that have gone off. */
  traps: StructureView[];
  /** The hero, and then the troops, oldest first. The fallen have a health of 0. */
  units: UnitView[];
  reserves: Reserves;
  land?: Land;
  aim?: Aim;
  /** Only where spells are aimed. */
  zones?: ZoneView[];
  /** Where the hero is bound. It is null while he is on guard, and absent while he is steered by hand. */
  errand?: Spot | null;
  /** The held move; the ticks until the hero can strike, and use a special; and whether a blow is already ordered. */
  orders: { heading: Facing | null; reload: number; cooldown: number; isStriking: boolean };
}

export function viewStructure(world: RaidWorld, structure: Entity): StructureView {
  const { Health, Position, Type } = world.components;
  return {
    kind: structureKind(world, structure),
    row: Position.row[structure],
    column: Position.column[structure],
    health: Health.current[structure] / 2,
    ...(Type.index[structure] !== UNTYPED && { type: world.table.types[Type.index[structure]] }),
  };
}

function viewZone(world: RaidWorld, zone: Entity): ZoneView {
  const { spell, ticks } = world.components.Zone;
  return { spell: SPELLS[spell[zone]], at: spotOf(world, zone), ticks: ticks[zone] };
}

export function viewRaid(world: RaidWorld, seat: Seat): RaidView {
  const { Errand, Health, Monster, Motion, Orders, Position, Reload, StatusEffect } = world.components;
  const { setup } = world;
  const [hero] = heroes(world);
  const { monsters = [], chart = {} } = setup;
  const { land, aim } = setup.village;
  const viewUnit = (each: Entity): UnitView => ({
    kind: unitKind(world, each),
    row: Position.row[each],
    column: Position.column[each],
    health: Health.current[each] / 2,
    fullHealth: Health.max[each] / 2,
    ...(hasComponent(world, each, Monster) && { monster: monsters[Monster.place[each]] }),
    facing: FACINGS[Motion.facing[each]],
    speed: speedOf(world, each),
    isRaging: StatusEffect.attack[each] > 0,
  });
  return {
    seat,
    rules: setup.rules,
    figures: setup.figures,
    name: setup.village.name,
    monsters,
    chart,
    isOver: isOver(world),
    structures: structures(world).map((each) => viewStructure(world, each)),
    traps: traps(world)
      .filter((trap) => seat === 1 || !isAlive(world, trap))
      .map((each) => viewStructure(world, each)),
    units: units(world).map(viewUnit),
    reserves: reservesOf(world),
    ...(land && { land }),
    ...(aim && { aim }),
    ...(setup.figures.aimedSpells && { zones: zones(world).map((each) => viewZone(world, each)) }),
    ...(hasComponent(world, hero, Errand) && {
      errand: Errand.cell[hero] === NOWHERE ? null : spotAt(Errand.cell[hero]),
    }),
    orders: {
      heading: Orders.heading[hero] === STILL ? null : FACINGS[Orders.heading[hero]],
      reload: Reload.ticks[hero],
      cooldown: Orders.cooldown[hero],
      isStriking: Orders.blow[hero] !== BLOWS.none,
    },
    ...scoreOf(world),
  };
}

/** Whether every building of the kind that the village names for its second star is down. */
export function isAimTaken({ structures, aim = 'town-hall' }: RaidView): boolean {
  return !structures.some(({ kind, health }) => kind === aim && health > 0);
}
