import * as v from 'valibot';
import { LEVELS } from '../../bots/bot.ts';
import data from '../../data/voyage.json' with { type: 'json' };
import { builtInRoster, type Roster, type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { powerSchema } from '../../ecs/fleet/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import { list, read, text, wholeNumber } from '../../ecs/schema.ts';

export const STOP_KINDS = ['isle', 'blockade', 'stronghold', 'pit', 'harbour', 'fortress'] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export const MAX_FLEET = 4;
export const MAX_TOWERS = 10;

const figure = wholeNumber(0, 1000);
const figures = <const Name extends string>(...names: Name[]) => v.entriesFromList(names, figure);
const fleet = list(wholeNumber(1, 5), 1, MAX_FLEET);
const level = v.picklist(LEVELS);

export const termsSchema = v.object(figures('goldPercent', 'pricePercent', 'restPercent', 'shipsRaised', 'pitPercent'));

const figuresSchema = v.object({
  fleet,
  ...figures('boardSize', 'purse', 'recruitWoundsPercent', 'fallWoundsPercent', 'starWoundsPercent'),
  terms: termsSchema,
  rewards: v.object(figures('foe', 'ship', 'star')),
  prices: v.object(figures('heal', 'repair', 'recruit', 'relic')),
  wagers: list(figure, 1, 3),
  legs: list(
    v.object({
      lanes: wholeNumber(1, 3),
      /** A chart draws its lanes from these. */
      stops: list(v.picklist(STOP_KINDS), 1, 20),
      foes: wholeNumber(1, TEAM_SIZE),
      ships: fleet,
      towers: wholeNumber(0, MAX_TOWERS),
      ...figures('strength', 'masonry', 'cannons', 'mortars'),
    }),
    1,
    20,
  ),
  tiers: list(
    v.object({
      name: text(20),
      foes: level,
      guardians: level,
      ...figures('strengthPercent', 'pricePercent', 'extraCannons', 'foePowers', 'scorePercent'),
    }),
    1,
    9,
  ),
  powers: v.record(v.string(), powerSchema),
  names: v.object(v.entriesFromList(['first', ...STOP_KINDS], list(text(12), 1, 1000))),
});

export type Figures = v.InferOutput<typeof figuresSchema>;
export type Tier = Figures['tiers'][number];

/** Checked like any file, since modders edit it. */
export const FIGURES: Figures = orThrow(read(figuresSchema, data, 'The Voyage figures'));

/** A voyage always uses the built-in monsters, so that a seed is the same challenge for everyone. */
export const ROSTER: Roster = builtInRoster();

export function speciesOf(id: string): Species {
  const species = ROSTER.monsters.find((monster) => monster.id === id);
  if (!species) throw new Error(`There is no monster "${id}".`);
  return species;
}

/** Tiers count from 1. */
export function tierOf({ tier }: { tier: number }): Tier {
  return FIGURES.tiers[tier - 1];
}

export function share(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}
