import * as v from 'valibot';
import { list, type Schema, text } from '../../ecs/schema.ts';
import { type Alteration, alterationEntries } from './alterations.ts';

export const SUBJECTS = ['duel', 'fleet', 'raid', 'voyage'] as const;
/** A game, for its setup, or the voyage, for its terms. */
export type Subject = (typeof SUBJECTS)[number];

export const BUILDS = ['burn', 'poison', 'switch', 'shield', 'guns'] as const;
/** A family of relics and upgrades that work together. */
export type Build = (typeof BUILDS)[number];

export const MAX_RELICS = 200;

/** A changed rule that lasts the whole voyage. A tier's hardship is one, and so is a relic. */
export interface Modifier {
  name: string;
  text: string;
  alters: (Alteration & { in: Subject })[];
}

export interface Relic extends Modifier {
  id: string;
  build?: Build;
}

/** How many of the relics and upgrades aboard belong to a build. */
export function partsOf(
  build: Build,
  { relics, crew }: { relics: Relic[]; crew: { upgrades: { build?: Build }[] }[] },
): number {
  return [...relics, ...crew.flatMap(({ upgrades }) => upgrades)].filter((part) => part.build === build).length;
}

export const buildSchema: Schema<Build> = v.picklist(BUILDS);
export const idSchema: Schema<string> = text(40);

export const modifierEntries = {
  name: text(24),
  text: text(200),
  alters: list(v.strictObject({ in: v.picklist(SUBJECTS), ...alterationEntries }), 1, 10),
};

export const relicEntries = { id: idSchema, ...modifierEntries, build: v.optional(buildSchema) };
export const relicSchema: Schema<Relic> = v.object(relicEntries);
