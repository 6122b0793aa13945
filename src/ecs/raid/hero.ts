import { hasComponent } from 'bitecs';
import { isAlive } from '../systems/damage.ts';
import { buildStride, step } from '../systems/movement.ts';
import { type Entity, NOBODY } from '../world.ts';
import { blast, launch, reload, strike } from './blows.ts';
import { STILL } from './components.ts';
import { NEIGHBOURS, UNREACHED } from './distance-field.ts';
import { BEAT } from './figures.ts';
import { axeArea, eagleArea, type Stance, swordCells, volleyArea } from './hero-blows.ts';
import { heroes } from './queries.ts';
import { obstacleAhead } from './troops.ts';
import { cellOf, damageOf, inHalves, type RaidWorld, speedOf, unitKind, withRage } from './world.ts';

/** What `Orders.blow` holds. A special outranks an attack that was ordered in the same beat. */
export const BLOWS = { none: 0, attack: 1, special: 2 } as const;

export function stanceOf({ components: { Motion, Position } }: RaidWorld, hero: Entity): Stance {
  return { row: Position.row[hero], column: Position.column[hero], facing: Motion.facing[hero] };
}

function attack(world: RaidWorld, hero: Entity): void {
  const { Errand, Orders } = world.components;
  // On an errand, either hero strikes what bars the way. The Queen meets that only where she cannot stand off.
  const barrier = hasComponent(world, hero, Errand) && Orders.heading[hero] !== STILL && obstacleAhead(world, hero);
  if (barrier) {
    strike(world, hero, barrier);
    return;
  }
  if (unitKind(world, hero) === 'queen') {
    launch(world, hero, volleyArea(world.setup.figures, stanceOf(world, hero)), damageOf(world, hero), 0);
    return;
  }
  const struck = swordCells(cellOf(world, hero)).find((cell) => world.occupants[cell] !== NOBODY);
  if (struck !== undefined) strike(world, hero, world.occupants[struck]);
}

function special(world: RaidWorld, hero: Entity): void {
  const { figures } = world.setup;
  const stance = stanceOf(world, hero);
  const eagle = eagleArea(figures, stance);
  world.components.Orders.cooldown[hero] = figures.specialCooldown;
  if (unitKind(world, hero) === 'king') {
    const damage = inHalves(figures.axeDamage ?? figures.units.king.damage);
    blast(world, hero, axeArea(figures, stance), withRage(world, hero, damage));
  } else if (eagle && figures.eagleArrow) {
    const { damage, flight } = figures.eagleArrow;
    launch(world, hero, eagle, withRage(world, hero, inHalves(damage)), flight);
  }
}

function advance(world: RaidWorld, hero: Entity): void {
  const { Motion, Orders, Reload } = world.components;
  const canStep = buildStride(world, hero, speedOf(world, hero), BEAT);
  const heading = Orders.heading[hero];
  if (heading !== STILL) {
    // A blocked step still turns the hero.
    Motion.facing[hero] = heading;
    const next = NEIGHBOURS[cellOf(world, hero) * 4 + heading];
    const isOpen = next >= 0 && world.occupants[next] === NOBODY && world.groundCosts[next] < UNREACHED;
    if (canStep && isOpen) step(world, hero, heading, BEAT);
  }

  if (Orders.cooldown[hero] > 0) Orders.cooldown[hero]--;
  if (!reload(world, hero) || Orders.blow[hero] === BLOWS.none) return;
  if (Orders.blow[hero] === BLOWS.special) special(world, hero);
  else attack(world, hero);
  Orders.blow[hero] = BLOWS.none;
  Reload.ticks[hero] = BEAT;
}

export function advanceHero(world: RaidWorld): void {
  for (const hero of heroes(world)) if (isAlive(world, hero)) advance(world, hero);
}
