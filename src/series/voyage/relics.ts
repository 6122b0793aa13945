import * as v from 'valibot';
import data from '../../data/relics.json' with { type: 'json' };
import { orThrow } from '../../ecs/result.ts';
import { list, read, type Schema, text } from '../../ecs/schema.ts';
import { type RunFigures, share, termsSchema } from './figures.ts';

const SUBJECTS = ['duel', 'fleet', 'raid', 'voyage'] as const;

/** One change to a game's setup, or to the voyage's own terms. */
interface Alteration {
  in: (typeof SUBJECTS)[number];
  /** Fields joined by dots. `*` stands for every item or field. */
  at: string;
  /** The change applies only where the present figure equals this. */
  where?: number;
  set?: unknown;
  append?: unknown;
  /** `percent`, `add` and `atMost` do nothing where the path holds no number. */
  percent?: number;
  add?: number;
  atMost?: number;
}

export interface Relic {
  id: string;
  name: string;
  text: string;
  alters: Alteration[];
}

const alterationSchema: Schema<Alteration> = v.strictObject({
  in: v.picklist(SUBJECTS),
  at: text(100),
  ...v.entriesFromList(['set', 'append'], v.optional(v.unknown())),
  ...v.entriesFromList(['where', 'percent', 'add', 'atMost'], v.optional(v.number())),
});

export const MAX_RELICS = 200;

export const relicSchema: Schema<Relic> = v.object({
  id: text(40),
  name: text(24),
  text: text(200),
  alters: list(alterationSchema, 1, 10),
});

/** Today's relics, to draw offers from. A voyage keeps its own copy of each that it is offered. */
export const RELICS: Relic[] = orThrow(read(list(relicSchema, 1, MAX_RELICS), data, 'The relics'));

function changed(old: unknown, alteration: Alteration): unknown {
  const { where = old, set, append, percent = 100, add = 0, atMost = Number.POSITIVE_INFINITY } = alteration;
  if (where !== old) return old;
  if (set !== undefined) return set;
  if (Array.isArray(old) && append !== undefined) return [...old, append];
  return typeof old === 'number' ? Math.min(atMost, share(old, percent) + add) : old;
}

/** Copies what it changes, since parts of a setup are shared with the voyage's state. */
function alteredAt(value: unknown, [key, ...rest]: string[], alteration: Alteration): unknown {
  if (key === undefined) return changed(value, alteration);
  if (value === undefined) return value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  for (const each of key === '*' ? Object.keys(copy) : [key]) {
    const field = alteredAt(copy[each], rest, alteration);
    if (field !== undefined) copy[each] = field;
  }
  return copy;
}

export function altered<Setup>(subject: Alteration['in'], setup: Setup, relics: Relic[]): Setup {
  return relics
    .flatMap(({ alters }) => alters.filter((alteration) => alteration.in === subject))
    .reduce((value, alteration) => alteredAt(value, alteration.at.split('.'), alteration) as Setup, setup);
}

export function termsOf({ relics, rules }: { relics: Relic[]; rules: RunFigures }): RunFigures['terms'] {
  return orThrow(read(termsSchema, altered('voyage', rules.terms, relics), 'The terms, as the relics leave them'));
}
