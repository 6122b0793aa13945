import * as v from 'valibot';
import { type Schema, text, word } from '../schema.ts';
import { type Condition, conditionSchema, type Effect, effectsSchema } from './ability.ts';

const TRIGGERS = ['enters', 'hits', 'is-hit', 'guards', 'turn-ends', 'knocks-out', 'falls'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Each of a monster's traits has a bit in one integer, which says whether it is spent. */
export const MAX_TRAITS = 31;

/** Effects that happen by themselves, at a trigger, where every condition that is given holds. */
export interface Trait {
  name: string;
  /** The id of the relic's drawing that flashes when it acts. */
  icon?: string;
  when: Trigger;
  ifSelf?: Condition;
  ifFoe?: Condition;
  unlessFoe?: Condition;
  /** It acts only once in a battle. */
  once?: boolean;
  effects: Effect[];
}

export const traitSchema: Schema<Trait> = v.pipe(
  v.strictObject({
    name: text(24),
    icon: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/, 'must be the id of a drawing'))),
    when: word(TRIGGERS),
    ...v.entriesFromList(['ifSelf', 'ifFoe', 'unlessFoe'], v.optional(conditionSchema)),
    once: v.optional(v.boolean()),
    effects: effectsSchema,
  }),
  v.check(
    ({ when, effects }) => when !== 'enters' || effects.every(({ kind }) => kind !== 'retreat'),
    'cannot retreat as it enters, since two such monsters would change places for ever',
  ),
);
