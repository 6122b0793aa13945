import { hasComponent } from 'bitecs';
import { isAlive } from '../systems/damage.ts';
import { declareWinner, turnsTaken } from '../systems/turn-order.ts';
import type { Aim, StructureKind } from './figures.ts';
import { buildings, fighters, landedMonsters, shells } from './queries.ts';
import { hasFightersInReserve } from './reserves.ts';
import { type RaidWorld, structureKind } from './world.ts';

export interface RaidSummary {
  /** One each for half the buildings, the village's aim, and everything. */
  stars: number;
  /** The percent of the buildings that are down, rounded down. */
  destruction: number;
  ticks: number;
}

/** For each star, how many buildings must still fall: for half of them, for the village's aim, and for everything. */
export function shortfalls(total: number, standing: StructureKind[], aim: Aim = 'town-hall'): number[] {
  return [
    Math.max(0, standing.length - Math.floor(total / 2)),
    standing.filter((kind) => kind === aim).length,
    standing.length,
  ];
}

export function scoreOf(world: RaidWorld): RaidSummary {
  const total = buildings(world).length;
  const standing = buildings(world)
    .filter((building) => isAlive(world, building))
    .map((building) => structureKind(world, building));
  return {
    stars: shortfalls(total, standing, world.setup.village.aim).filter((left) => left === 0).length,
    destruction: Math.floor((100 * (total - standing.length)) / total),
    ticks: turnsTaken(world),
  };
}

/** The places in the setup of the monsters that fell. */
export function fallenMonsters(world: RaidWorld): number[] {
  return landedMonsters(world)
    .filter((monster) => !isAlive(world, monster))
    .map((monster) => world.components.Monster.place[monster]);
}

/** Classic is won only by all three stars, and Siege by one. */
export function endRaid(world: RaidWorld): void {
  declareWinner(world, scoreOf(world).stars >= (world.setup.rules === 'classic' ? 3 : 1) ? 0 : 1);
}

function isFuseBurning(world: RaidWorld): boolean {
  const { Explosive, Shell } = world.components;
  return shells(world).some((shell) => hasComponent(world, Shell.source[shell], Explosive));
}

export function isRaidSpent(world: RaidWorld): boolean {
  const lives = (entity: number): boolean => isAlive(world, entity);
  return (
    !buildings(world).some(lives) ||
    !(hasFightersInReserve(world) || fighters(world).some(lives) || isFuseBurning(world)) ||
    turnsTaken(world) >= world.setup.figures.timeLimit
  );
}
