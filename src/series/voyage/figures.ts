import * as v from 'valibot';
import { LEVELS } from '../../bots/bot.ts';
import data from '../../data/voyage.json' with { type: 'json' };
import { builtInRoster, type Roster, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { powerSchema } from '../../ecs/fleet/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import { list, read, text, wholeNumber } from '../../ecs/schema.ts';

export const STOP_KINDS = ['isle', 'blockade', 'stronghold', 'pit', 'harbour', 'fortress'] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export const MAX_FLEET = 4;
export const MAX_TOWERS = 10;
export const MAX_LEGS = 20;
export const MAX_TIERS = 9;

const figure = wholeNumber(0, 1000);
const figures = <const Name extends string>(...names: Name[]) => v.entriesFromList(names, figure);
const fleet = list(wholeNumber(1, 5), 1, MAX_FLEET);
const level = v.picklist(LEVELS);

/** The figures that relics can change. */
export const termsSchema = v.object(figures('goldPercent', 'pricePercent', 'restPercent', 'shipsRaised', 'pitPercent'));

/** The figures that hold for a whole voyage. It copies them as it starts. */
export const runFiguresSchema = v.object({
  ...figures('boardSize', 'recruitWoundsPercent', 'fallWoundsPercent', 'starWoundsPercent'),
  terms: termsSchema,
  rewards: v.object(figures('foe', 'ship', 'star')),
  prices: v.object(figures('heal', 'repair', 'recruit', 'relic')),
  wagers: list(figure, 1, 3),
  /** By type: what a monster of that type lends at sea. */
  powers: v.record(v.string(), powerSchema),
});

/** `strength` is the monsters', and `masonry` the health of the defences, both in percent. */
export const difficultySchema = v.object(figures('strength', 'masonry', 'cannons', 'mortars'));

export const tierSchema = v.object({
  name: text(20),
  foes: level,
  guardians: level,
  ...figures('strengthPercent', 'pricePercent', 'extraCannons', 'foePowers', 'scorePercent'),
});

const figuresSchema = v.object({
  ...runFiguresSchema.entries,
  fleet,
  purse: figure,
  legs: list(
    v.object({
      lanes: wholeNumber(1, 3),
      /** A chart draws its lanes from these. */
      stops: list(v.picklist(STOP_KINDS), 1, 20),
      foes: wholeNumber(1, TEAM_SIZE),
      ships: fleet,
      towers: wholeNumber(0, MAX_TOWERS),
      ...difficultySchema.entries,
    }),
    1,
    MAX_LEGS,
  ),
  tiers: list(tierSchema, 1, MAX_TIERS),
  names: v.object(v.entriesFromList(['first', ...STOP_KINDS], list(text(12), 1, 1000))),
});

export type Figures = v.InferOutput<typeof figuresSchema>;
export type RunFigures = v.InferOutput<typeof runFiguresSchema>;
export type Difficulty = v.InferOutput<typeof difficultySchema>;
export type Tier = v.InferOutput<typeof tierSchema>;

/** Today's figures, which are only for drawing what a voyage does not hold yet. Modders edit them, so they are checked. */
export const FIGURES: Figures = orThrow(read(figuresSchema, data, 'The Voyage figures'));

/** A voyage always draws from the built-in monsters, so that a seed is the same challenge for everyone. */
export const ROSTER: Roster = builtInRoster();

export function share(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}
