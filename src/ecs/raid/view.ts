import { hasComponent } from 'bitecs';
import type { Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { FACINGS, type Facing } from '../systems/movement.ts';
import { isOver } from '../systems/turn-order.ts';
import { type TypeChart, UNTYPED } from '../type-chart.ts';
import type { Entity } from '../world.ts';
import { STILL } from './components.ts';
import type { Figures, Rules, UnitKind } from './figures.ts';
import { BLOWS } from './hero.ts';
import { heroes, structures, traps, units } from './queries.ts';
import { type Reserves, reservesOf } from './reserves.ts';
import { type RaidSummary, scoreOf } from './score.ts';
import type { RaidMonster } from './setup.ts';
import type { Structure } from './village.ts';
import { type RaidWorld, speedOf, structureKind, unitKind } from './world.ts';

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
  /** The held move; the ticks until the hero can strike, and use a special; and whether a blow is already ordered. */
  orders: { heading: Facing | null; reload: number; cooldown: number; isStriking: boolean };
}

export function viewRaid(world: RaidWorld, seat: Seat): RaidView {
  const { Health, Monster, Motion, Orders, Position, Reload, StatusEffect, Type } = world.components;
  const { setup } = world;
  const [hero] = heroes(world);
  const { monsters = [], chart = {} } = setup;
  const viewStructure = (each: Entity): StructureView => ({
    kind: structureKind(world, each),
    row: Position.row[each],
    column: Position.column[each],
    health: Health.current[each] / 2,
    ...(Type.index[each] !== UNTYPED && { type: world.table.types[Type.index[each]] }),
  });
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
    structures: structures(world).map(viewStructure),
    traps: traps(world)
      .filter((trap) => seat === 1 || !isAlive(world, trap))
      .map(viewStructure),
    units: units(world).map(viewUnit),
    reserves: reservesOf(world),
    orders: {
      heading: Orders.heading[hero] === STILL ? null : FACINGS[Orders.heading[hero]],
      reload: Reload.ticks[hero],
      cooldown: Orders.cooldown[hero],
      isStriking: Orders.blow[hero] !== BLOWS.none,
    },
    ...scoreOf(world),
  };
}
