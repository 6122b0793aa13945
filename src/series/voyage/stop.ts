import * as v from 'valibot';
import { type Pattern, patternSchema } from '../../ecs/duel/pattern.ts';
import { type Species, speciesSchema, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { type Trait, traitSchema } from '../../ecs/duel/trait.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { type PlainChange, plainChangesSchema } from './change.ts';
import { type SiegePlan, siegePlanSchema } from './stronghold-sites.ts';

export const STOP_KINDS = [
  'isle',
  'elite',
  'blockade',
  'stronghold',
  'pit',
  'unknown',
  'cove',
  'harbour',
  'boss',
] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export const MAX_LANES = 3;
export const MAX_ARMAMENTS = 10;

export interface Foe {
  /** At its full strength for the stop. */
  species: Species;
  pattern: Pattern;
  /** The name of its way of fighting. */
  style?: string;
  /** It has the stop's armaments as traits. */
  isBoss?: boolean;
}

/** A Hunt's board and enemy. */
export interface HuntPlan {
  size: number;
  clues: number;
  ships: { size: number; countdown: number; damage: number }[];
}

/** A place on the chart. Its battles come in the order Hunt, Siege, Duel, and a boss may have more than one. */
export interface Stop {
  kind: StopKind;
  name: string;
  /** The lanes of the next leg that can be reached from it. */
  leads: number[];
  hunt?: HuntPlan;
  siege?: SiegePlan;
  /** At an unknown stop they only lurk, in case its event is a fight. */
  foes: Foe[];
  /** A boss's. A good approach strips them, from the last. */
  armaments: Trait[];
  /** For winning its last battle, or for taking a stronghold's aim. */
  prize: PlainChange[];
}

/** The boss that gives a stop its drawing, or else its first foe. */
export function leaderOf({ foes }: Pick<Stop, 'foes'>): Species {
  return (foes.findLast(({ isBoss }) => isBoss) ?? foes[0]).species;
}

export const huntPlanSchema: Schema<HuntPlan> = v.strictObject({
  size: wholeNumber(5, 8),
  clues: wholeNumber(0, 16),
  ships: list(
    v.strictObject({ size: wholeNumber(1, 5), countdown: wholeNumber(1, 30), damage: wholeNumber(1, 9) }),
    1,
    4,
  ),
});

export const foeEntries = {
  species: speciesSchema,
  pattern: patternSchema,
  style: v.optional(text(24)),
  isBoss: v.optional(v.boolean()),
};

const NEEDS: Partial<Record<StopKind, (stop: Stop) => unknown>> = {
  isle: ({ foes }) => foes.length,
  elite: ({ foes }) => foes.length,
  unknown: ({ foes }) => foes.length,
  boss: ({ foes }) => foes.length,
  blockade: ({ hunt }) => hunt,
  stronghold: ({ siege }) => siege,
};

export const stopSchema: Schema<Stop> = v.pipe(
  v.object({
    kind: v.picklist(STOP_KINDS),
    name: text(30),
    leads: list(wholeNumber(0, MAX_LANES - 1), 0, MAX_LANES),
    hunt: v.optional(huntPlanSchema),
    siege: v.optional(siegePlanSchema),
    foes: list(v.object(foeEntries), 0, TEAM_SIZE),
    armaments: list(traitSchema, 0, MAX_ARMAMENTS),
    prize: plainChangesSchema,
  }),
  v.check((stop) => Boolean(NEEDS[stop.kind]?.(stop) ?? !NEEDS[stop.kind]), 'lacks the enemy that its kind needs'),
);
