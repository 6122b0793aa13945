import * as v from 'valibot';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { type Trait, traitSchema } from '../../ecs/duel/trait.ts';
import type { Hero } from '../../ecs/raid/figures.ts';
import { HEROES } from '../../ecs/raid/kinds.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { typeNameSchema } from '../../ecs/type-chart.ts';
import { MAX_UPGRADES, type Mate, mateSchema, type Upgrade, upgradeSchema } from './mate.ts';
import { idSchema, type Relic, relicSchema } from './relic.ts';

/** A choice among a few things of one kind, which are drawn when its turn comes. */
export interface Draft {
  kind: 'draft';
  of: 'upgrade' | 'relic' | 'recruit';
  /** The ids of beaten monsters that offer to join. */
  beaten?: string[];
  /** How many more upgrades a recruit has than the crew. */
  extra?: number;
}

/** A change that needs nothing drawn, so it is the same in the data and in a stored voyage. A minus is a price. */
export type PlainChange =
  | { kind: 'gold'; amount: number }
  /** A share of each mate's full health. It knocks nobody out, and helps one that is down only if it `revives`. */
  | { kind: 'health'; percent: number; revives?: boolean }
  | { kind: 'stat'; stat: 'health' | 'attack' | 'defence'; amount: number }
  /** Damages or mends the ships afloat. */
  | { kind: 'hull'; amount: number }
  | { kind: 'new-ship'; size: number }
  | { kind: 'raise-ship' | 'lose-ship' | 'disarm-boss' }
  | { kind: 'arm-boss'; trait: Trait }
  | Draft;

/** Changes that come once some more stops have been passed. */
export interface Deferred {
  kind: 'later';
  name: string;
  stops: number;
  changes: PlainChange[];
}

/** A Duel with the monsters that lurk at the stop. */
export interface Fight {
  kind: 'fight';
  prize: PlainChange[];
}

/** All that a reward, an event, a cove or a harbour can do. Screens describe the very list that is then applied. */
export type Change =
  | PlainChange
  | Deferred
  | Fight
  | { kind: 'relic' | 'lose-relic'; relic: Relic }
  /** `monster` is the id of a mate's species. */
  | { kind: 'upgrade'; monster: string; upgrade: Upgrade; evolution?: Upgrade }
  | { kind: 'recruit'; mate: Mate }
  | { kind: 'hero'; hero: Hero };

/** Something that may be taken. */
export interface Option {
  /** An event's words for it. Other options are named by their changes. */
  label?: string;
  /** A type that must be standing in the crew, or a relic that must be aboard. */
  needs?: { type: string } | { relic: string; name: string };
  /** In a harbour, before the voyage's terms change it. */
  price?: number;
  changes: Change[];
}

export const MAX_AMOUNT = 1000;

const amount = wholeNumber(-MAX_AMOUNT, MAX_AMOUNT);

export const draftSchema = v.strictObject({
  kind: v.literal('draft'),
  of: v.picklist(['upgrade', 'relic', 'recruit']),
  beaten: v.optional(list(idSchema, 0, TEAM_SIZE)),
  extra: v.optional(wholeNumber(0, MAX_UPGRADES)),
});

const plainSchemas = [
  v.strictObject({ kind: v.literal('gold'), amount }),
  v.strictObject({ kind: v.literal('health'), percent: wholeNumber(-100, 100), revives: v.optional(v.boolean()) }),
  v.strictObject({ kind: v.literal('stat'), stat: v.picklist(['health', 'attack', 'defence']), amount }),
  v.strictObject({ kind: v.literal('hull'), amount }),
  v.strictObject({ kind: v.literal('new-ship'), size: wholeNumber(2, 5) }),
  v.strictObject({ kind: v.picklist(['raise-ship', 'lose-ship', 'disarm-boss']) }),
  v.strictObject({ kind: v.literal('arm-boss'), trait: traitSchema }),
  draftSchema,
] as const;

export const plainChangesSchema: Schema<PlainChange[]> = list(v.variant('kind', plainSchemas), 0, 8);

export const deferredSchema = v.strictObject({
  kind: v.literal('later'),
  name: text(30),
  stops: wholeNumber(0, 20),
  changes: plainChangesSchema,
});

/** The changes that the data and a stored voyage write alike. */
export const undrawnSchemas = [
  ...plainSchemas,
  deferredSchema,
  v.strictObject({ kind: v.literal('fight'), prize: plainChangesSchema }),
] as const;

const changeSchema: Schema<Change> = v.variant('kind', [
  ...undrawnSchemas,
  v.object({ kind: v.picklist(['relic', 'lose-relic']), relic: relicSchema }),
  v.object({
    kind: v.literal('upgrade'),
    monster: idSchema,
    upgrade: upgradeSchema,
    evolution: v.optional(upgradeSchema),
  }),
  v.object({ kind: v.literal('recruit'), mate: mateSchema }),
  v.object({ kind: v.literal('hero'), hero: v.picklist(HEROES) }),
]);

export const optionSchema: Schema<Option> = v.object({
  label: v.optional(text(40)),
  needs: v.optional(v.union([v.object({ type: typeNameSchema }), v.object({ relic: idSchema, name: text(24) })])),
  price: v.optional(wholeNumber(0, 1000)),
  changes: list(changeSchema, 0, 8),
});
