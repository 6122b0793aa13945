import { hasComponent, removeComponent, removeEntity } from 'bitecs';
import { type Area, cellsIn } from '../systems/area-attack.ts';
import { dealDamage, isAlive, scaledDamage, typeScale } from '../systems/damage.ts';
import { spawnInOrder } from '../systems/spawn-order.ts';
import { type Entity, NOBODY } from '../world.ts';
import type { Attacker } from './events.ts';
import { BEAT } from './figures.ts';
import { MAP } from './grid.ts';
import { bombs, flyingUnits, groundUnits, shells, structures, units } from './queries.ts';
import { forgetRoutes } from './routes.ts';
import { cellOf, damageOf, type RaidWorld, spotOf, structureKind, unitKind } from './world.ts';

function isUnit(world: RaidWorld, entity: Entity): boolean {
  return hasComponent(world, entity, world.components.Unit);
}

function attackerKind(world: RaidWorld, attacker: Entity): Attacker {
  return isUnit(world, attacker) ? unitKind(world, attacker) : structureKind(world, attacker);
}

/** The units that a structure's weapon can hit, living or not. */
export function targetsOf(world: RaidWorld, defence: Entity): readonly Entity[] {
  const { hitsAir, sparesGround } = world.components.Weapon;
  if (hitsAir[defence] === 0) return groundUnits(world);
  return sparesGround[defence] === 1 ? flyingUnits(world) : units(world);
}

export function scaleAgainst({ table, components: { Type } }: RaidWorld, attacker: Entity, target: Entity): number {
  return typeScale(table, Type.index[attacker], Type.index[target]);
}

function lightFuse(world: RaidWorld, structure: Entity): void {
  const { Attack, Explosive } = world.components;
  const [row, column] = spotOf(world, structure);
  const area = { row, column, reach: Explosive.reach[structure] };
  launch(world, structure, area, Attack.power[structure], Explosive.fuse[structure]);
}

export function hitStructure(world: RaidWorld, structure: Entity, damage: number): void {
  dealDamage(world, structure, damage);
  const kind = structureKind(world, structure);
  // A damaged wall may now be the quickest way through. A damaged building seldom is, and is hit far more often.
  if (kind === 'wall' || !isAlive(world, structure)) forgetRoutes(world);
  if (isAlive(world, structure)) return;
  removeComponent(world, structure, world.components.Obstacle);
  world.events.push({ kind: 'destroyed', structure: kind, at: spotOf(world, structure) });
  world.heroRoute = undefined;
  // A breach may have opened the way to a bomb's target, and then it is of more use elsewhere.
  if (kind === 'wall') for (const bomb of bombs(world)) world.components.Troop.target[bomb] = NOBODY;
  if (hasComponent(world, structure, world.components.Explosive)) lightFuse(world, structure);
}

export function hitUnit(world: RaidWorld, defence: Entity, unit: Entity, damage: number): void {
  dealDamage(world, unit, scaledDamage(damage, scaleAgainst(world, defence, unit)));
  if (!isAlive(world, unit)) world.events.push({ kind: 'fell', unit: unitKind(world, unit), at: spotOf(world, unit) });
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

/** A unit's blast hits structures, a weapon's hits units, and an explosive's hits both. Each is hit only once. */
export function blast(world: RaidWorld, source: Entity, area: Area, damage: number): void {
  world.events.push({ kind: 'blast', by: attackerKind(world, source), area });
  const cells = cellsIn(area, MAP);
  if (isUnit(world, source) || hasComponent(world, source, world.components.Explosive)) {
    const caught = new Set(cells.map((cell) => world.occupants[cell]));
    for (const structure of structures(world)) if (caught.has(structure)) hitStructure(world, structure, damage);
  }
  if (isUnit(world, source)) return;
  const covered = new Set(cells);
  for (const unit of targetsOf(world, source))
    if (isAlive(world, unit) && covered.has(cellOf(world, unit))) hitUnit(world, source, unit, damage);
}

/** Fires at a square of ground. What has left it by the time the missile lands is spared. */
export function launch(
  world: RaidWorld,
  source: Entity,
  { row, column, reach }: Omit<Area, 'isRound'>,
  damage: number,
  flight: number,
): void {
  const by = attackerKind(world, source);
  world.events.push({ kind: 'shot', by, from: spotOf(world, source), to: [row, column], flight });
  if (flight === 0) {
    blast(world, source, { row, column, reach, isRound: false }, damage);
    return;
  }
  spawnInOrder(world, {
    Shell: { source, reach, ticks: flight },
    Position: { row, column },
    Attack: { power: damage },
  });
}

export function landShells(world: RaidWorld): void {
  const { Attack, Shell } = world.components;
  for (const shell of shells(world)) {
    if (--Shell.ticks[shell] > 0) continue;
    const [row, column] = spotOf(world, shell);
    blast(world, Shell.source[shell], { row, column, reach: Shell.reach[shell], isRound: false }, Attack.power[shell]);
    removeEntity(world, shell);
  }
}
