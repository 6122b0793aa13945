import { removeEntity } from 'bitecs';
import { type Area, caughtIn } from '../systems/area-attack.ts';
import { dealDamage, isAlive, scaledDamage, typeScale } from '../systems/damage.ts';
import { type Entity, NOBODY, spawn } from '../world.ts';
import type { Attacker } from './events.ts';
import { BEAT } from './figures.ts';
import { forgetRoutes } from './routes.ts';
import { damageOf, footprintOf, type RaidWorld, spotOf, structureKind, unitKind } from './world.ts';

export function scaleAgainst({ table, components: { Type } }: RaidWorld, attacker: Entity, target: Entity): number {
  return typeScale(table, Type.index[attacker], Type.index[target]);
}

export function hitStructure(world: RaidWorld, structure: Entity, damage: number): void {
  dealDamage(world, structure, damage);
  const kind = structureKind(world, structure);
  // A worn wall may now be the quicker way. A worn building seldom is, and its blows are the commonest of all.
  if (kind === 'wall' || !isAlive(world, structure)) forgetRoutes(world);
  if (isAlive(world, structure)) return;
  for (const cell of footprintOf(world, structure)) world.occupants[cell] = NOBODY;
  world.events.push({ kind: 'destroyed', structure: kind, at: spotOf(world, structure) });
}

export function hitUnit(world: RaidWorld, defence: Entity, unit: Entity, damage: number): void {
  dealDamage(world, unit, scaledDamage(damage, scaleAgainst(world, defence, unit)));
  if (!isAlive(world, unit)) world.events.push({ kind: 'fell', unit: unitKind(world, unit), at: spotOf(world, unit) });
}

export function isFlying(world: RaidWorld, unit: Entity): boolean {
  return unitKind(world, unit) === 'balloon';
}

/** Counts a reload down, and returns whether the weapon is ready. */
export function reload({ components: { Reload } }: RaidWorld, attacker: Entity): boolean {
  if (Reload.ticks[attacker] > 0) Reload.ticks[attacker]--;
  return Reload.ticks[attacker] === 0;
}

/** A unit's blow on one structure. The next is a beat away. */
export function strike(world: RaidWorld, unit: Entity, structure: Entity): void {
  world.components.Reload.ticks[unit] = BEAT;
  world.events.push({
    kind: 'shot',
    by: unitKind(world, unit),
    from: spotOf(world, unit),
    to: spotOf(world, structure),
    flight: 0,
  });
  hitStructure(world, structure, scaledDamage(damageOf(world, unit), scaleAgainst(world, unit, structure)));
}

/** The hero's blasts hit structures, and a defence's hit the units that its weapon can. */
export function blast(world: RaidWorld, source: Entity, area: Area, damage: number): void {
  if (source === world.hero) {
    world.events.push({ kind: 'blast', by: world.setup.hero, area });
    for (const structure of caughtIn(world, area, world.structures)) hitStructure(world, structure, damage);
    return;
  }
  const by = structureKind(world, source);
  const hitsAir = world.setup.figures.structures[by].weapon?.hitsAir;
  world.events.push({ kind: 'blast', by, area });
  for (const unit of caughtIn(world, area, world.units))
    if (hitsAir || !isFlying(world, unit)) hitUnit(world, source, unit, damage);
}

/** Fires at a square of ground. What has left it by the time the missile lands is spared. */
export function launch(
  world: RaidWorld,
  source: Entity,
  by: Attacker,
  { row, column, reach }: Omit<Area, 'isRound'>,
  damage: number,
  flight: number,
): void {
  world.events.push({ kind: 'shot', by, from: spotOf(world, source), to: [row, column], flight });
  if (flight === 0) blast(world, source, { row, column, reach, isRound: false }, damage);
  else
    world.shells.push(
      spawn(world, { Shell: { source, reach, ticks: flight }, Position: { row, column }, Attack: { power: damage } }),
    );
}

export function landShells(world: RaidWorld): void {
  const { Attack, Shell } = world.components;
  if (world.shells.length === 0) return;
  world.shells = world.shells.filter((shell) => {
    if (--Shell.ticks[shell] > 0) return true;
    const [row, column] = spotOf(world, shell);
    blast(world, Shell.source[shell], { row, column, reach: Shell.reach[shell], isRound: false }, Attack.power[shell]);
    removeEntity(world, shell);
    return false;
  });
}
