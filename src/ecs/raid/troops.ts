import { hasComponent } from 'bitecs';
import { isAlive } from '../systems/damage.ts';
import { buildStride, FACINGS, step } from '../systems/movement.ts';
import { gap, nearest, squaredDistance } from '../systems/targeting.ts';
import { NEUTRAL } from '../type-chart.ts';
import { type Entity, NOBODY } from '../world.ts';
import { reload, scaleAgainst, strike } from './blows.ts';
import { explode, nearestWalledOff } from './bombs.ts';
import { NEIGHBOURS } from './distance-field.ts';
import { BEAT } from './figures.ts';
import { buildings, defences, troops } from './queries.ts';
import { wayToward } from './routes.ts';
import { cellOf, type RaidWorld, speedOf } from './world.ts';

function isFlying(world: RaidWorld, troop: Entity): boolean {
  return hasComponent(world, troop, world.components.Flying);
}

/** A besieger goes for any defence, a bomb for what is walled off, and a monster for a tower that its type beats. */
function favouriteTarget(world: RaidWorld, troop: Entity): Entity {
  const { Besieger, Bomb } = world.components;
  if (hasComponent(world, troop, Besieger)) return nearest(world, troop, defences(world));
  if (hasComponent(world, troop, Bomb)) return nearestWalledOff(world, troop) || nearest(world, troop, defences(world));
  return nearest(world, troop, defences(world), (defence) => scaleAgainst(world, troop, defence) > NEUTRAL);
}

/** A troop keeps its target until it falls. One that chose afresh at each step could pace between two for ever. */
function targetOf(world: RaidWorld, troop: Entity): Entity {
  const { target } = world.components.Troop;
  if (!isAlive(world, target[troop])) {
    target[troop] = favouriteTarget(world, troop) || nearest(world, troop, buildings(world));
  }
  return target[troop];
}

/** A flyer goes along the longer gap. From straight above its target, it moves off to strike from beside it. */
export function flightToward(
  { components: { Position, Footprint } }: RaidWorld,
  flyer: Entity,
  target: Entity,
): number {
  const down = gap(Position.row[flyer], Position.row[target], Footprint.rows[target]);
  const across = gap(Position.column[flyer], Position.column[target], Footprint.columns[target]);
  if (across > down) return FACINGS.indexOf(Position.column[flyer] < Position.column[target] ? 'right' : 'left');
  return FACINGS.indexOf(Position.row[flyer] < Position.row[target] ? 'down' : 'up');
}

export function obstacleAhead(world: RaidWorld, troop: Entity): Entity {
  return world.occupants[NEIGHBOURS[cellOf(world, troop) * 4 + world.components.Motion.facing[troop]]];
}

function attack(world: RaidWorld, troop: Entity, structure: Entity): void {
  if (hasComponent(world, troop, world.components.Bomb)) explode(world, troop, structure);
  else strike(world, troop, structure);
}

function advance(world: RaidWorld, troop: Entity): void {
  const { Motion, Position, Troop } = world.components;
  const canStrike = reload(world, troop);
  const canStep = buildStride(world, troop, speedOf(world, troop), BEAT);
  const target = targetOf(world, troop);
  if (target === NOBODY) return;

  const range = Troop.range[troop];
  const distance = squaredDistance(world, Position.row[troop], Position.column[troop], target);
  if (distance > 0 && distance <= range * range) {
    if (canStrike) attack(world, troop, target);
  } else if (canStep && isFlying(world, troop)) {
    step(world, troop, flightToward(world, troop, target), BEAT);
  } else if (canStep) {
    // A troop that is breaking through needs no new route between its blows.
    if (!canStrike && obstacleAhead(world, troop)) return;
    Motion.facing[troop] = wayToward(world, troop, target);
    const obstacle = obstacleAhead(world, troop);
    if (obstacle === NOBODY) step(world, troop, Motion.facing[troop], BEAT);
    else if (canStrike) attack(world, troop, obstacle);
  }
}

export function advanceTroops(world: RaidWorld): void {
  for (const troop of troops(world)) if (isAlive(world, troop)) advance(world, troop);
}
