import * as v from 'valibot';
import type { Status } from '../components.ts';
import { keyword, list, type Schema, text, wholeNumber, word } from '../schema.ts';
import { typeNameSchema } from '../type-chart.ts';

export type Target = 'foe' | 'foe-bench' | 'foe-team' | 'self' | 'own-bench' | 'own-team';

const CONDITIONS = ['burn', 'poison', 'paralysis', 'thorns', 'shield', 'wounded'] as const;
/** A status or a shield that a monster has, or `wounded`: it is at half health or less. */
export type Condition = (typeof CONDITIONS)[number];

interface Aimed {
  target: Target;
  /** In percent. Left out, the effect always happens. */
  chance?: number;
}

export interface DamageEffect extends Aimed {
  kind: 'damage';
  power: number;
  /** Strikes as this type instead of the user's own. */
  type?: string;
  /** The user's stat behind the blow, or its side's guns, whose blows have no type. */
  using?: 'attack' | 'defence' | 'guns';
  /** Ignores the chart, and the target's defence and shield. */
  pierce?: boolean;
  doubleIf?: Condition;
  /** Percent of the health taken that the user regains. */
  drain?: number;
  /** Percent of the damage that the user suffers too. */
  recoil?: number;
}

export interface StatusEffect extends Aimed {
  kind: Status;
  turns: number;
  percent: number;
}

export type Effect =
  | DamageEffect
  | StatusEffect
  | (Aimed & { kind: 'heal' | 'shield'; percent: number })
  | (Aimed & { kind: 'cleanse' | 'dispel' | 'repel' | 'retreat' | 'even-out' });

export interface Ability {
  name: string;
  /** Left out, the ability never runs out. */
  uses?: number;
  /** In percent. Left out, the ability never misses. */
  accuracy?: number;
  signature?: boolean;
  effects: Effect[];
}

export const conditionSchema: Schema<Condition> = word(CONDITIONS);

const percent = wholeNumber(1, 100);
const turns = wholeNumber(1, 20);
const chance = v.optional(percent);

/** The first target is the usual one. */
function aimedAt(...targets: Target[]): { target: Schema<Target>; chance: typeof chance } {
  return { target: v.optional(word(targets), targets[0]), chance };
}

const harmful = aimedAt('foe', 'foe-bench', 'foe-team', 'self', 'own-bench', 'own-team');
const helpful = aimedAt('self', 'own-bench', 'own-team', 'foe', 'foe-bench', 'foe-team');

const effectSchema: Schema<Effect> = v.variant('kind', [
  v.strictObject({
    kind: v.literal('damage'),
    ...aimedAt('foe', 'foe-bench'),
    power: wholeNumber(1, 999),
    type: v.optional(typeNameSchema),
    using: v.optional(word(['attack', 'defence', 'guns'])),
    pierce: v.optional(v.boolean()),
    doubleIf: v.optional(conditionSchema),
    drain: v.optional(percent),
    recoil: v.optional(percent),
  }),
  v.strictObject({ kind: v.picklist(['heal', 'shield']), ...helpful, percent }),
  v.strictObject({ kind: v.picklist(['burn', 'poison', 'paralysis', 'fuse']), ...harmful, turns, percent }),
  v.strictObject({ kind: v.picklist(['thorns', 'regrowth']), ...helpful, turns, percent }),
  v.strictObject({ kind: v.picklist(['attack', 'defence']), ...helpful, turns, percent: wholeNumber(-90, 300) }),
  v.strictObject({ kind: v.literal('trap'), ...harmful, turns, percent: v.optional(v.literal(100), 100) }),
  v.strictObject({ kind: v.literal('cleanse'), ...helpful }),
  v.strictObject({ kind: v.literal('dispel'), ...harmful }),
  v.strictObject({ kind: v.picklist(['repel', 'even-out']), ...aimedAt('foe') }),
  v.strictObject({ kind: v.literal('retreat'), ...aimedAt('self') }),
]);

function withPlainKind(effect: unknown): unknown {
  const kind = (effect as { kind?: unknown } | null)?.kind;
  return typeof kind === 'string' ? { ...(effect as object), kind: keyword(kind) } : effect;
}

export const effectsSchema: Schema<Effect[]> = list(
  v.pipe(v.unknown(), v.transform(withPlainKind), effectSchema),
  1,
  4,
);

export const abilitySchema: Schema<Ability> = v.strictObject({
  name: text(24),
  uses: v.optional(wholeNumber(1, 99)),
  accuracy: v.optional(percent),
  signature: v.optional(v.boolean()),
  effects: effectsSchema,
});
