// The figures that a voyage copies as it starts, and holds to its end.
import * as v from 'valibot';
import { type DuelRules, rulesSchema as duelRulesSchema } from '../../ecs/duel/setup.ts';
import { powerSchema } from '../../ecs/fleet/setup.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { chartSchema, type TypeChart } from '../../ecs/type-chart.ts';
import { type Modifier, modifierEntries } from './relic.ts';
import { type Landing, landingSchema } from './siege-setup.ts';

export const MAX_TIERS = 20;

export const figureSchema: v.GenericSchema<number> = wholeNumber(0, 1000);

export function figures<const Name extends string>(...names: Name[]): Record<Name, typeof figureSchema> {
  return v.entriesFromList(names, figureSchema);
}

/** The figures that relics and hardships can change. docs/voyage.md says what each is. */
export const termsSchema = v.object(
  figures(
    'goldPercent',
    'pricePercent',
    'pitPercent',
    'restPercent',
    'covePercent',
    'trainingPercent',
    'shipsRaised',
    'offers',
    'unknownGold',
    'eliteUpgrades',
    'bossPercent',
  ),
);

export const runFiguresSchema = v.object({
  ...figures('recruitWoundsPercent', 'fallWoundsPercent', 'gunsPerHull', 'starGold', 'stake'),
  terms: termsSchema,
  prices: v.object(figures('heal', 'mend', 'raise', 'recruit', 'relic', 'upgrade')),
  /** By type: what a recruit of that type lends in a Hunt. */
  powers: v.record(v.string(), powerSchema),
});

export type Terms = v.InferOutput<typeof termsSchema>;

export interface VoyageRules extends v.InferOutput<typeof runFiguresSchema> {
  typeChart: TypeChart;
  landing: Landing;
  duel: DuelRules;
}

export const rulesSchema: Schema<VoyageRules> = v.object({
  ...runFiguresSchema.entries,
  typeChart: chartSchema,
  landing: landingSchema,
  duel: duelRulesSchema,
});

export interface Tier {
  /** Counted from 1. */
  number: number;
  name: string;
  scorePercent: number;
  /** Its own, and those of every tier below it. */
  hardships: Modifier[];
}

export const tierSchema: Schema<Tier> = v.object({
  number: wholeNumber(1, MAX_TIERS),
  name: text(20),
  scorePercent: figureSchema,
  hardships: list(v.object(modifierEntries), 0, MAX_TIERS),
});
