import { heal, isAlive } from '../systems/damage.ts';
import { buildStride, step } from '../systems/movement.ts';
import { nearest, squaredDistance } from '../systems/targeting.ts';
import { type Entity, NOBODY } from '../world.ts';
import { reload } from './blows.ts';
import { BEAT } from './figures.ts';
import { groundUnits, healers } from './queries.ts';
import { flightToward } from './troops.ts';
import { damageOf, type RaidWorld, speedOf, spotOf } from './world.ts';

function tend(world: RaidWorld, healer: Entity, patient: Entity): void {
  const { Healer, Position, Reload } = world.components;
  const [row, column] = spotOf(world, patient);
  for (const unit of groundUnits(world)) {
    const away = Math.max(Math.abs(Position.row[unit] - row), Math.abs(Position.column[unit] - column));
    if (away <= Healer.reach[healer] && isAlive(world, unit)) heal(world, unit, damageOf(world, healer));
  }
  Reload.ticks[healer] = BEAT;
  world.events.push({ kind: 'healed', from: spotOf(world, healer), at: [row, column] });
}

/** A healer keeps near the nearest walker who is hurt, or else the nearest of all. */
function advance(world: RaidWorld, healer: Entity): void {
  const { Healer, Health } = world.components;
  const canTend = reload(world, healer);
  const canStep = buildStride(world, healer, speedOf(world, healer), BEAT);
  const hurt = nearest(world, healer, groundUnits(world), (unit) => Health.current[unit] < Health.max[unit]);
  const followed = hurt || nearest(world, healer, groundUnits(world));
  if (followed === NOBODY) return;
  if (squaredDistance(world, ...spotOf(world, healer), followed) <= Healer.range[healer] ** 2) {
    if (canTend && hurt) tend(world, healer, hurt);
  } else if (canStep) step(world, healer, flightToward(world, healer, followed), BEAT);
}

export function advanceHealers(world: RaidWorld): void {
  for (const healer of healers(world)) if (isAlive(world, healer)) advance(world, healer);
}
