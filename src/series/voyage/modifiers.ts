import { orThrow } from '../../ecs/result.ts';
import { read, type Schema } from '../../ecs/schema.ts';
import { altered } from './alterations.ts';
import type { Subject } from './relic.ts';
import { type Terms, termsSchema } from './rules.ts';
import type { Voyage } from './state.ts';

/**
 * A setup or the terms, as the tier's hardships and then the relics leave them. One that was edited into nonsense is
 * caught here, by the game's own check.
 */
export function modified<Value>(subject: Subject, schema: Schema<Value>, value: unknown, voyage: Voyage): Value {
  const alterations = [...voyage.tier.hardships, ...voyage.relics].flatMap(({ alters }) =>
    alters.filter((alteration) => alteration.in === subject),
  );
  return orThrow(read(schema, altered(value, alterations), `The ${subject}, as the relics leave it`));
}

export function termsOf(voyage: Voyage): Terms {
  return modified('voyage', termsSchema, voyage.rules.terms, voyage);
}
