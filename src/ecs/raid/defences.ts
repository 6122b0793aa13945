import { dealDamage, isAlive } from '../systems/damage.ts';
import { nearest } from '../systems/targeting.ts';
import { type Entity, NOBODY } from '../world.ts';
import { hitUnit, isFlying, launch, reload } from './blows.ts';
import type { Weapon } from './figures.ts';
import { type RaidWorld, spotOf, structureKind } from './world.ts';

export function isInReach({ range, blindSpot }: Weapon, squaredDistance: number): boolean {
  return squaredDistance <= range * range && (blindSpot === 0 || squaredDistance > blindSpot * blindSpot);
}

/** Returns whether it found a unit to fire at. */
function fire(world: RaidWorld, defence: Entity): boolean {
  const { Attack, Reload } = world.components;
  const by = structureKind(world, defence);
  const { weapon } = world.setup.figures.structures[by];
  if (!weapon || !isAlive(world, defence) || !reload(world, defence)) return false;
  const target = nearest(
    world,
    defence,
    world.units,
    (unit, distance) => isInReach(weapon, distance) && (weapon.hitsAir || !isFlying(world, unit)),
  );
  if (target === NOBODY) return false;

  Reload.ticks[defence] = weapon.reload;
  const [row, column] = spotOf(world, target);
  if (weapon.splash !== null) {
    launch(world, defence, by, { row, column, reach: weapon.splash }, Attack.power[defence], weapon.flight);
  } else {
    world.events.push({ kind: 'shot', by, from: spotOf(world, defence), to: [row, column], flight: 0 });
    hitUnit(world, defence, target, Attack.power[defence]);
  }
  return true;
}

export function fireDefences(world: RaidWorld): void {
  for (const defence of world.defences) fire(world, defence);
  // A trap goes up with its own blast.
  for (const trap of world.traps) if (fire(world, trap)) dealDamage(world, trap, world.components.Health.max[trap]);
}
