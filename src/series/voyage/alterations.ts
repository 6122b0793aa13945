import * as v from 'valibot';
import { text } from '../../ecs/schema.ts';
import { share } from './share.ts';

/** One change to a setup, to the voyage's terms or to a mate. Relics, hardships and upgrades are lists of these. */
export interface Alteration {
  /** Fields joined by dots. `*` stands for every item or field, and `kind=burn` for each whose `kind` is `burn`. */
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

export const alterationEntries = {
  at: text(100),
  ...v.entriesFromList(['set', 'append'], v.optional(v.unknown())),
  ...v.entriesFromList(['where', 'percent', 'add', 'atMost'], v.optional(v.number())),
};

function changed(old: unknown, alteration: Alteration): unknown {
  const { where = old, set, append, percent = 100, add = 0, atMost = Number.POSITIVE_INFINITY } = alteration;
  if (where !== old) return old;
  if (set !== undefined) return set;
  if (Array.isArray(old) && append !== undefined) return [...old, append];
  return typeof old === 'number' ? Math.min(atMost, share(old, percent) + add) : old;
}

function keysFor(key: string, parent: Record<string, unknown>): string[] {
  if (key === '*') return Object.keys(parent);
  const [field, wanted] = key.split('=');
  if (wanted === undefined) return [key];
  return Object.keys(parent).filter((each) => String(Object(parent[each])[field]) === wanted);
}

/** Copies only what it changes, so a path that leads nowhere gives back the very value that it was given. */
function alteredAt(value: unknown, [key, ...rest]: string[], alteration: Alteration): unknown {
  if (key === undefined) return changed(value, alteration);
  if (typeof value !== 'object' || value === null) return value;
  const parent = value as Record<string, unknown>;
  const fields = keysFor(key, parent)
    .map((each) => [each, alteredAt(parent[each], rest, alteration)] as const)
    .filter(([each, field]) => field !== parent[each]);
  if (fields.length === 0) return value;
  const changes = Object.fromEntries(fields);
  return Array.isArray(value) ? value.map((item, index) => changes[index] ?? item) : { ...parent, ...changes };
}

export function altered<Value>(value: Value, alterations: Alteration[]): Value {
  return alterations.reduce(
    (each, alteration) => alteredAt(each, alteration.at.split('.'), alteration) as Value,
    value,
  );
}
