import * as v from 'valibot';
import data from '../../data/voyage/strongholds.json' with { type: 'json' };
import type { Species } from '../../ecs/duel/roster.ts';
import { armySchema } from '../../ecs/raid/army.ts';
import type { Army, Hero, Troop } from '../../ecs/raid/figures.ts';
import type { RaidMonster, RaidSetup } from '../../ecs/raid/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import { read, wholeNumber } from '../../ecs/schema.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import type { Site } from './stronghold-sites.ts';

/** One of the crew, with its health and wounds as a Duel counts them. */
export interface Lander {
  species: Species;
  wounds: number;
  /** Scales its health and damage in a Siege. */
  siegePercent: number;
}

export interface LandingParty {
  hero: Hero;
  /** The lengths of the ships afloat. */
  ships: number[];
  crew: Lander[];
  chart: TypeChart;
}

/** An army lists these even at 0, so that a relic can add to any of them. */
const CARRIED: Troop[] = ['barbarian', 'archer', 'balloon', 'tortoise', 'sapper'];

export const landingSchema = v.object({
  /** By the ship's length. */
  cargo: v.record(v.string(), armySchema),
  /** A monster's health and damage in a Siege, as percents of its health and attack in a Duel. */
  crew: v.strictObject({ healthPercent: wholeNumber(1, 1000), damagePercent: wholeNumber(1, 100) }),
});

export type Landing = v.InferOutput<typeof landingSchema>;

/** Today's figures. A voyage copies them as it starts. */
export function builtInLanding(): Landing {
  return orThrow(read(landingSchema, data, 'The strongholds'));
}

/** The troops that ships of these lengths carry. */
export function armyOf(ships: number[], { cargo }: Landing = builtInLanding()): Army {
  const countOf = (troop: Troop): number => ships.reduce((total, length) => total + (cargo[length]?.[troop] ?? 0), 0);
  return Object.fromEntries(CARRIED.map((troop) => [troop, countOf(troop)]));
}

function landed(
  { species, wounds, siegePercent }: Lander,
  { healthPercent, damagePercent }: Landing['crew'],
): RaidMonster {
  const { id, sprite = id, name, type, health, attack } = species;
  const scaled = (points: number, percent: number): number => Math.round((points * percent * siegePercent) / 10_000);
  const figures = {
    health: Math.max(1, scaled(health, healthPercent)),
    damage: Math.max(1, scaled(attack, damagePercent)),
    speed: 2,
    range: 1,
  };
  return { name, sprite, type, figures, wounds: scaled(wounds, healthPercent) };
}

/** The monsters are in the crew's order, so the outcome's `fallenMonsters` are places in the crew. */
export function siegeSetup(
  { village, figures, towerTypes }: Site,
  { hero, ships, crew, chart }: LandingParty,
  landing: Landing = builtInLanding(),
): RaidSetup {
  return {
    rules: 'siege',
    figures: { ...figures, army: armyOf(ships, landing) },
    hero,
    village,
    monsters: crew.map((mate) => landed(mate, landing.crew)),
    towerTypes,
    chart,
  };
}
