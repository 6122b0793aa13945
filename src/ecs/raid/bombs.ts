import { cellsIn } from '../systems/area-attack.ts';
import { dealDamage } from '../systems/damage.ts';
import { nearest } from '../systems/targeting.ts';
import type { Entity } from '../world.ts';
import { blast, hitStructure } from './blows.ts';
import { CELLS, spread, UNREACHED } from './distance-field.ts';
import { MAP } from './grid.ts';
import { buildings, standingWalls } from './queries.ts';
import { cellOf, damageOf, type RaidWorld, spotOf } from './world.ts';

/** The nearest building that cannot be reached without breaking a wall. A bomb ignores walls that shut nothing in. */
export function nearestWalledOff(world: RaidWorld, bomb: Entity): Entity {
  const stepCosts = world.groundCosts.slice();
  for (const wall of standingWalls(world)) stepCosts[cellOf(world, wall)] = UNREACHED;
  const field = new Int32Array(CELLS).fill(UNREACHED);
  field[cellOf(world, bomb)] = 0;
  spread(field, stepCosts);
  return nearest(world, bomb, buildings(world), (building) => field[cellOf(world, building)] === UNREACHED);
}

/** A bomb levels every wall around what it strikes, and does its damage to the buildings there. */
export function explode(world: RaidWorld, bomb: Entity, struck: Entity): void {
  const { Bomb, Health } = world.components;
  const [row, column] = spotOf(world, struck);
  const area = { row, column, reach: Bomb.reach[bomb], isRound: false };
  const cells = new Set(cellsIn(area, MAP));
  for (const wall of standingWalls(world).filter((each) => cells.has(cellOf(world, each))))
    hitStructure(world, wall, Health.current[wall]);
  blast(world, bomb, area, damageOf(world, bomb));
  dealDamage(world, bomb, Health.current[bomb]);
}
