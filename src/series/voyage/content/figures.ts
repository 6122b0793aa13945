import * as v from 'valibot';
import data from '../../../data/voyage/figures.json' with { type: 'json' };
import { TEAM_SIZE } from '../../../ecs/duel/roster.ts';
import { rulesSchema as duelRulesSchema } from '../../../ecs/duel/setup.ts';
import { LANDS } from '../../../ecs/raid/kinds.ts';
import { orThrow } from '../../../ecs/result.ts';
import { list, read, text, wholeNumber } from '../../../ecs/schema.ts';
import { alterationEntries } from '../alterations.ts';
import { plainChangesSchema } from '../change.ts';
import { modifierEntries } from '../relic.ts';
import { figureSchema, figures, MAX_TIERS, runFiguresSchema } from '../rules.ts';
import { huntPlanSchema, MAX_LANES, STOP_KINDS } from '../stop.ts';

const ORDINARY_STOPS = STOP_KINDS.filter((kind) => kind !== 'boss');

/** `health` is that of all a stop's foes together, and `attack` that of each, in percent of one usual monster's. */
const strength = v.strictObject({ foes: wholeNumber(1, TEAM_SIZE), ...figures('health', 'attack') });

const legSchema = v.strictObject({
  /** A chart takes one of these lists, and shuffles it into the leg's lanes. */
  stops: list(list(v.picklist(ORDINARY_STOPS), 2, MAX_LANES), 1, 20),
  wild: strength,
  elite: strength,
});

const seaSchema = v.strictObject({
  name: text(30),
  land: v.picklist(LANDS),
  /** The ids of its wild monsters. Its towers have their types. */
  monsters: list(text(40), 1, 200),
  /** The ids of the patterns that its foes follow. */
  patterns: list(text(40), 1, 30),
  hunts: list(huntPlanSchema, 1, 20),
  legs: list(legSchema, 1, 8),
});

const figuresSchema = v.strictObject({
  ...runFiguresSchema.entries,
  duel: duelRulesSchema,
  /** Laid on every recruit. It weakens healing and shields, so that a slow win cannot mend a crew. */
  recruits: list(v.strictObject(alterationEntries), 0, 10),
  prizes: v.strictObject(
    v.entriesFromList(['isle', 'elite', 'blockade', 'vault', 'cage', 'pit', 'boss'], plainChangesSchema),
  ),
  seas: list(seaSchema, 1, 5),
  tiers: list(
    v.strictObject({
      name: text(20),
      scorePercent: figureSchema,
      hardship: v.optional(v.strictObject(modifierEntries)),
    }),
    1,
    MAX_TIERS,
  ),
  names: v.strictObject(v.entriesFromList(['first', ...ORDINARY_STOPS], list(text(12), 1, 1000))),
});

export type Figures = v.InferOutput<typeof figuresSchema>;
export type SeaFigures = v.InferOutput<typeof seaSchema>;
export type LegFigures = v.InferOutput<typeof legSchema>;
export type Strength = v.InferOutput<typeof strength>;

/** Today's figures, which are only for drawing what a voyage does not hold yet. Modders edit them, so they are checked. */
export const FIGURES: Figures = orThrow(read(figuresSchema, data, 'The Voyage figures'));
