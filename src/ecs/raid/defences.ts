import { dealDamage, isAlive } from '../systems/damage.ts';
import { nearest } from '../systems/targeting.ts';
import { type Entity, NOBODY } from '../world.ts';
import { hitUnit, launch, reload, targetsOf } from './blows.ts';
import { NO_SPLASH } from './components.ts';
import { armedTraps, defences } from './queries.ts';
import { type RaidWorld, spotOf, structureKind } from './world.ts';

export function isInReach(range: number, blindSpot: number, squaredDistance: number): boolean {
  return squaredDistance <= range * range && (blindSpot === 0 || squaredDistance > blindSpot * blindSpot);
}

/** Returns whether the structure found a unit to fire at. */
function fire(world: RaidWorld, defence: Entity): boolean {
  const { Attack, Reload, Weapon } = world.components;
  if (!isAlive(world, defence) || !reload(world, defence)) return false;
  const target = nearest(world, defence, targetsOf(world, defence), (_, distance) =>
    isInReach(Weapon.range[defence], Weapon.blindSpot[defence], distance),
  );
  if (target === NOBODY) return false;

  Reload.ticks[defence] = Weapon.reload[defence];
  const [row, column] = spotOf(world, target);
  const reach = Weapon.splash[defence];
  if (reach === NO_SPLASH) {
    const by = structureKind(world, defence);
    world.events.push({ kind: 'shot', by, from: spotOf(world, defence), to: [row, column], flight: 0 });
    hitUnit(world, defence, target, Attack.power[defence]);
  } else {
    launch(world, defence, { row, column, reach }, Attack.power[defence], Weapon.flight[defence]);
  }
  return true;
}

export function fireDefences(world: RaidWorld): void {
  for (const defence of defences(world)) fire(world, defence);
  // A trap is destroyed by its own blast.
  for (const trap of armedTraps(world))
    if (fire(world, trap)) dealDamage(world, trap, world.components.Health.max[trap]);
}
