// Today's content, which is only for drawing what a voyage does not hold yet. Each file's shape is checked here, and
// what it refers to in check.ts.
import * as v from 'valibot';
import bosses from '../../../data/voyage/bosses.json' with { type: 'json' };
import events from '../../../data/voyage/events.json' with { type: 'json' };
import evolutions from '../../../data/voyage/evolutions.json' with { type: 'json' };
import foes from '../../../data/voyage/foes.json' with { type: 'json' };
import relics from '../../../data/voyage/relics.json' with { type: 'json' };
import upgrades from '../../../data/voyage/upgrades.json' with { type: 'json' };
import vessels from '../../../data/voyage/vessels.json' with { type: 'json' };
import { abilitySchema } from '../../../ecs/duel/ability.ts';
import { patternSchema } from '../../../ecs/duel/pattern.ts';
import { builtInRoster, type Roster, TEAM_SIZE } from '../../../ecs/duel/roster.ts';
import { traitSchema } from '../../../ecs/duel/trait.ts';
import { orThrow } from '../../../ecs/result.ts';
import { list, read, type Schema, text, wholeNumber } from '../../../ecs/schema.ts';
import { typeNameSchema } from '../../../ecs/type-chart.ts';
import { alterationEntries } from '../alterations.ts';
import { undrawnSchemas } from '../change.ts';
import { upgradeSchema } from '../mate.ts';
import { idSchema, MAX_RELICS, relicEntries } from '../relic.ts';
import { MAX_SHIPS } from '../ships.ts';
import { foeEntries, huntPlanSchema } from '../stop.ts';
import { FEATS, type Feat } from '../unlocks.ts';

const MAX_EVENT_WORDS = 35;

const feat = v.optional(v.picklist(Object.keys(FEATS) as Feat[]));

/** A change as the data writes it. A relic or a recruit is drawn by chance unless it is named. */
const writtenChange = v.variant('kind', [
  ...undrawnSchemas,
  v.strictObject({ kind: v.picklist(['relic', 'lose-relic']), id: v.optional(idSchema) }),
  v.strictObject({
    kind: v.literal('recruit'),
    type: v.optional(typeNameSchema),
    extra: v.optional(wholeNumber(0, 6)),
  }),
]);

const eventSchema = v.strictObject({
  id: idSchema,
  name: text(30),
  text: v.pipe(
    text(300),
    v.check((words) => words.split(/\s+/).length <= MAX_EVENT_WORDS, `is over the limit of ${MAX_EVENT_WORDS} words`),
  ),
  /** It is met only while at least this many stops are left, so that what it promises can still come. */
  stopsLeft: v.optional(wholeNumber(0, 20), 0),
  options: list(
    v.strictObject({
      label: text(40),
      needs: v.optional(v.union([v.strictObject({ type: typeNameSchema }), v.strictObject({ relic: idSchema })])),
      changes: list(writtenChange, 0, 4),
    }),
    2,
    4,
  ),
});

/** A way of fighting. Its two moves take the middle places among a wild monster's abilities. */
const styleSchema = v.strictObject({
  id: idSchema,
  name: text(24),
  /** How to answer it. It takes the place of the monster's description. */
  answer: text(200),
  moves: list(abilitySchema, 2, 2),
  traits: v.optional(list(traitSchema, 0, 4), []),
  pattern: patternSchema,
});

const bossSchema = v.strictObject({
  name: text(24),
  /** Counted from 1. */
  sea: wholeNumber(1, 5),
  hunt: v.optional(huntPlanSchema),
  hasFort: v.optional(v.boolean()),
  foes: list(v.strictObject(foeEntries), 1, TEAM_SIZE),
  armaments: list(traitSchema, 0, 5),
});

function checked<Output>(file: string, schema: Schema<Output>, data: unknown): Output {
  return orThrow(read(schema, data, `The Voyage ${file}`));
}

function listOf<Item extends v.GenericSchema>(file: string, item: Item, data: unknown): v.InferOutput<Item>[] {
  return checked(file, v.object({ [file]: list(item, 1, MAX_RELICS) }), { [file]: data })[file];
}

/** A voyage always draws from the built-in monsters, so that a seed is the same challenge for everyone. */
export const ROSTER: Roster = builtInRoster();

export const RELICS = listOf('relics', v.strictObject({ ...relicEntries, feat }), relics);
export const UPGRADES = listOf('upgrades', upgradeSchema, upgrades);
export const EVENTS = listOf('events', eventSchema, events);
export const BOSSES = listOf('bosses', bossSchema, bosses);

export const VESSELS = listOf(
  'vessels',
  v.strictObject({
    id: idSchema,
    name: text(24),
    feat,
    ships: list(wholeNumber(2, 5), 1, MAX_SHIPS),
    changes: list(writtenChange, 0, 4),
  }),
  vessels,
);

export const EVOLUTIONS = checked(
  'evolutions',
  v.strictObject({
    /** What every evolution does. */
    growth: list(v.strictObject(alterationEntries), 1, 6),
    /** By the id of the monster that evolves. */
    forms: v.record(text(40), v.strictObject({ name: text(24), trait: traitSchema })),
  }),
  evolutions,
);

export const FOES = checked(
  'foes',
  v.strictObject({ styles: list(styleSchema, 1, 30), eliteTraits: list(traitSchema, 1, 30) }),
  foes,
);

export type WrittenChange = v.InferOutput<typeof writtenChange>;
export type WrittenEvent = v.InferOutput<typeof eventSchema>;
