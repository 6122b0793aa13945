import { removeComponent } from 'bitecs';
import { isAlive } from '../systems/damage.ts';
import { nearest } from '../systems/targeting.ts';
import { type Entity, NOBODY, setComponents } from '../world.ts';
import { NOWHERE, STILL } from './components.ts';
import { isInReach } from './defences.ts';
import { errandRoute, nextOrder } from './errand-route.ts';
import { COLUMNS, type Spot, spotAt } from './grid.ts';
import { BLOWS, stanceOf } from './hero.ts';
import { defences, heroesOnErrands, structures } from './queries.ts';
import { viewStructure } from './view.ts';
import { type RaidWorld, spotOf, unitKind } from './world.ts';

export function sendHero(world: RaidWorld, hero: Entity, [row, column]: Spot): void {
  const cell = row * COLUMNS + column;
  setComponents(world, hero, { Errand: { cell, target: world.occupants[cell] } });
  world.heroRoute = undefined;
}

export function callOffErrand(world: RaidWorld, hero: Entity): void {
  removeComponent(world, hero, world.components.Errand);
}

function fightBack(world: RaidWorld, hero: Entity): void {
  const { range, blindSpot, sparesGround } = world.components.Weapon;
  const threat = nearest(
    world,
    hero,
    defences(world),
    (defence, distance) => sparesGround[defence] === 0 && isInReach(range[defence], blindSpot[defence], distance),
  );
  if (threat !== NOBODY) sendHero(world, hero, spotOf(world, threat));
}

/** Gives the hero the orders that the keys would, for one tick of the errand. */
function follow(world: RaidWorld, hero: Entity): void {
  const { Errand, Orders, Reload } = world.components;
  Orders.heading[hero] = STILL;
  if (Errand.target[hero] !== NOBODY && !isAlive(world, Errand.target[hero])) Errand.cell[hero] = NOWHERE;
  if (Errand.cell[hero] === NOWHERE) fightBack(world, hero);
  if (Errand.cell[hero] === NOWHERE) return;

  const stance = stanceOf(world, hero);
  world.heroRoute ??= errandRoute(
    {
      figures: world.setup.figures,
      hero: unitKind(world, hero),
      structures: structures(world).map((each) => viewStructure(world, each)),
    },
    stance,
    spotAt(Errand.cell[hero]),
  );
  const { heading, hasTarget } = nextOrder(world.heroRoute, stance);
  Orders.heading[hero] = heading ?? STILL;
  if (heading === null && !hasTarget) Errand.cell[hero] = NOWHERE;
  if (hasTarget && Reload.ticks[hero] <= 1) Orders.blow[hero] = Math.max(Orders.blow[hero], BLOWS.attack);
}

export function followErrands(world: RaidWorld): void {
  for (const hero of heroesOnErrands(world)) if (isAlive(world, hero)) follow(world, hero);
}
