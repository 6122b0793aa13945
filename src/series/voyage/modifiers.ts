import { type DuelSetup, setupSchema as duelSchema } from '../../ecs/duel/setup.ts';
import { type FleetSetup, setupSchema as fleetSchema } from '../../ecs/fleet/setup.ts';
import { type RaidSetup, setupSchema as raidSchema } from '../../ecs/raid/setup.ts';
import { orThrow, type Result } from '../../ecs/result.ts';
import { read, type Schema } from '../../ecs/schema.ts';
import { type Alteration, altered } from './alterations.ts';
import type { Subject } from './relic.ts';
import { type Terms, termsSchema } from './rules.ts';
import type { Voyage } from './state.ts';

interface Subjects {
  duel: DuelSetup;
  fleet: FleetSetup;
  raid: RaidSetup;
  voyage: Terms;
}

export const SCHEMAS: { [Name in Subject]: Schema<Subjects[Name]> } = {
  duel: duelSchema,
  fleet: fleetSchema,
  raid: raidSchema,
  voyage: termsSchema,
};

/** Those of the tier's hardships, and then those of the relics in the order that they were taken. */
export function alterationsFor(subject: Subject, { tier, relics }: Voyage): Alteration[] {
  return [...tier.hardships, ...relics].flatMap(({ alters }) => alters.filter((each) => each.in === subject));
}

/**
 * A setup or the terms, with the alterations made. One that would break a limit of the game is left out, so that no
 * hoard of relics, and no old relic on a newly drawn map, can hold a voyage up.
 */
export function modified<Name extends Subject>(subject: Name, value: unknown, voyage: Voyage): Subjects[Name] {
  const checked = (each: unknown): Result<Subjects[Name]> => read(SCHEMAS[subject], each, `The voyage’s ${subject}`);
  const alterations = alterationsFor(subject, voyage);
  const withAll = checked(altered(value, alterations));
  if (withAll.ok) return withAll.value;
  return alterations.reduce(
    (sound, alteration) => {
      const tried = checked(altered(sound, [alteration]));
      return tried.ok ? tried.value : sound;
    },
    orThrow(checked(value)),
  );
}

export function termsOf(voyage: Voyage): Terms {
  return modified('voyage', voyage.rules.terms, voyage);
}
