import * as v from 'valibot';
import { type Species, speciesSchema } from '../../ecs/duel/roster.ts';
import { type Power, powerSchema } from '../../ecs/fleet/setup.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { type Alteration, alterationEntries, altered } from './alterations.ts';
import { type Build, buildSchema, idSchema } from './relic.ts';

export const UPGRADES_TO_EVOLVE = 3;
export const MAX_UPGRADES = 6;

/** Its paths begin at the mate, as in `species.traits`. An evolution has the same shape. */
export interface Upgrade {
  id: string;
  name: string;
  build?: Build;
  alters: Alteration[];
}

/** One of the crew. Its upgrades are already counted in its figures, and relics are not. */
export interface Mate {
  species: Species;
  /** It is down once these reach its health. */
  wounds: number;
  /** What it lends in a Hunt. */
  power?: Power;
  /** Scales its health and damage in a Siege. */
  siegePercent: number;
  upgrades: Omit<Upgrade, 'alters'>[];
  isEvolved: boolean;
}

const labelEntries = { id: idSchema, name: text(24), build: v.optional(buildSchema) };

export const upgradeSchema: Schema<Upgrade> = v.strictObject({
  ...labelEntries,
  alters: list(v.strictObject(alterationEntries), 1, 10),
});

export const mateSchema: Schema<Mate> = v.object({
  species: speciesSchema,
  wounds: wholeNumber(0, 9999),
  power: v.optional(powerSchema),
  siegePercent: wholeNumber(1, 1000),
  upgrades: list(v.object(labelEntries), 0, MAX_UPGRADES),
  isEvolved: v.boolean(),
});

export function healthOf({ species, wounds }: Mate): number {
  return Math.max(0, species.health - wounds);
}

export function isStanding(mate: Mate): boolean {
  return healthOf(mate) > 0;
}

/** No change to a mate's full health revives it, or knocks it out. */
export function alteredMate(mate: Mate, alterations: Alteration[]): Mate {
  const next = altered(mate, alterations);
  const { health } = next.species;
  return { ...next, wounds: isStanding(mate) ? Math.min(mate.wounds, health - 1) : health };
}

function withUpgrade(mate: Mate, { alters, ...label }: Upgrade, evolution?: Upgrade): Mate {
  const upgrades = [...mate.upgrades, label];
  const evolves = evolution !== undefined && !mate.isEvolved && upgrades.length >= UPGRADES_TO_EVOLVE;
  return {
    ...alteredMate(mate, evolves ? [...alters, ...evolution.alters] : alters),
    upgrades,
    isEvolved: mate.isEvolved || evolves,
  };
}

/** The mate with an upgrade, and with its evolution too if that is now due. */
export function upgraded(mate: Mate, upgrade: Upgrade, evolution?: Upgrade): Mate {
  const grown = withUpgrade(mate, upgrade, evolution);
  // Reading it fills in the defaults of what was added, as a reload would.
  const { success, output } = v.safeParse(mateSchema, grown);
  return success ? output : grown;
}

/** A mate takes an upgrade once, and only where each part of it changes something and leaves a sound monster. */
export function canTake(mate: Mate, upgrade: Upgrade, evolution?: Upgrade): boolean {
  return (
    mate.upgrades.every(({ id }) => id !== upgrade.id) &&
    upgrade.alters.every((alteration) => altered(mate, [alteration]) !== mate) &&
    v.is(mateSchema, withUpgrade(mate, upgrade, evolution))
  );
}
