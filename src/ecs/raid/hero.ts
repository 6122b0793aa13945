import { isAlive } from '../systems/damage.ts';
import { buildStride, COLUMN_STEPS, FACINGS, ROW_STEPS, step } from '../systems/movement.ts';
import { boosted } from '../systems/status.ts';
import { NOBODY } from '../world.ts';
import { blast, launch, reload, strike } from './blows.ts';
import { NEIGHBOURS } from './distance-field.ts';
import { BEAT, COLUMNS } from './figures.ts';
import { damageOf, inHalves, type RaidWorld, STILL, speedOf, spotOf } from './world.ts';

/** What `Orders.blow` holds. A special outranks an attack that was ordered in the same beat. */
export const BLOWS = { none: 0, attack: 1, special: 2 } as const;

const SWORD_ORDER = (['right', 'left', 'down', 'up'] as const).map((facing) => FACINGS.indexOf(facing));

function cellBeside(world: RaidWorld, facing: number): number {
  const [row, column] = spotOf(world, world.hero);
  return NEIGHBOURS[(row * COLUMNS + column) * 4 + facing];
}

function aheadOfHero(world: RaidWorld, cells: number): { row: number; column: number } {
  const [row, column] = spotOf(world, world.hero);
  const facing = world.components.Motion.facing[world.hero];
  return { row: row + cells * ROW_STEPS[facing], column: column + cells * COLUMN_STEPS[facing] };
}

function attack(world: RaidWorld): void {
  const {
    hero,
    setup: { figures },
  } = world;
  if (world.setup.hero === 'queen') {
    launch(
      world,
      hero,
      'queen',
      { ...aheadOfHero(world, figures.units.queen.range), reach: figures.volleySplash },
      damageOf(world, hero),
      0,
    );
    return;
  }
  const adjacent = SWORD_ORDER.map((facing) => world.occupants[cellBeside(world, facing)]).find(Boolean);
  if (adjacent) strike(world, hero, adjacent);
}

function special(world: RaidWorld): void {
  const {
    hero,
    setup: { figures },
  } = world;
  const { Orders, StatusStrength } = world.components;
  Orders.cooldown[hero] = figures.specialCooldown;
  if (world.setup.hero === 'king') {
    blast(world, hero, { ...aheadOfHero(world, 0), reach: figures.axeRange, isRound: true }, damageOf(world, hero));
  } else if (figures.eagleArrow) {
    const { ahead, splash, damage, flight } = figures.eagleArrow;
    launch(
      world,
      hero,
      'queen',
      { ...aheadOfHero(world, ahead), reach: splash },
      boosted(inHalves(damage), StatusStrength.attack[hero]) / 100,
      flight,
    );
  }
}

export function advanceHero(world: RaidWorld): void {
  const { hero } = world;
  const { Motion, Orders, Reload } = world.components;
  if (!isAlive(world, hero)) return;
  const canStep = buildStride(world, hero, speedOf(world, hero), BEAT);
  const heading = Orders.heading[hero];
  if (heading !== STILL) {
    // A blocked step still turns the hero.
    Motion.facing[hero] = heading;
    if (canStep && world.occupants[cellBeside(world, heading)] === NOBODY) step(world, hero, heading, BEAT);
  }

  if (Orders.cooldown[hero] > 0) Orders.cooldown[hero]--;
  if (!reload(world, hero) || Orders.blow[hero] === BLOWS.none) return;
  if (Orders.blow[hero] === BLOWS.special) special(world);
  else attack(world);
  Orders.blow[hero] = BLOWS.none;
  Reload.ticks[hero] = BEAT;
}
