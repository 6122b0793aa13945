import * as v from 'valibot';
import builtInMonsters from '../../data/monsters.json' with { type: 'json' };
import { readJsonFile } from '../json-file.ts';
import { orThrow, type Result } from '../result.ts';
import { list, pathTo, quote, read, type Schema, text, wholeNumber } from '../schema.ts';
import { MEGABYTE } from '../sizes.ts';
import {
  BUILT_IN_CHART,
  chartExtending,
  FILE_CHART,
  type TypeChart,
  typeNameSchema,
  typeSpeller,
  typesOf,
  unknownType,
} from '../type-chart.ts';
import { type Ability, abilitySchema, type Effect } from './ability.ts';
import { MAX_TRAITS, type Trait, traitSchema } from './trait.ts';

export const TEAM_SIZE = 3;
export const ABILITY_SLOTS = [0, 1, 2, 3] as const;
export type AbilitySlot = (typeof ABILITY_SLOTS)[number];

const ROSTER_FORMAT = 1;
const MAX_MONSTERS = 200;

/** A kind of monster, as a roster describes it. */
export interface Species {
  id: string;
  name: string;
  type: string;
  /** The id of the built-in monster whose drawing it wears. Left out, its own id is tried. */
  sprite?: string;
  description: string;
  health: number;
  attack: number;
  defence: number;
  abilities: Ability[];
  traits?: Trait[];
  /** The percent that it shrugs off of burns, poison, fuses and evening out, which would grow with a great health. */
  hardiness?: number;
}

export interface Roster {
  format: typeof ROSTER_FORMAT;
  chart: TypeChart;
  monsters: Species[];
}

export const speciesSchema: Schema<Species> = v.object({
  id: v.pipe(text(40), v.trim()),
  name: text(24),
  type: typeNameSchema,
  sprite: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.maxLength(40))),
  description: text(200),
  health: wholeNumber(1, 9999),
  attack: wholeNumber(1, 999),
  defence: wholeNumber(1, 999),
  abilities: v.pipe(
    list(abilitySchema, ABILITY_SLOTS.length, ABILITY_SLOTS.length),
    v.check(
      (abilities) => abilities.some(({ uses }) => uses === undefined),
      'must include one without "uses", so that the monster can always act',
    ),
  ),
  traits: v.optional(list(traitSchema, 0, MAX_TRAITS)),
  hardiness: v.optional(wholeNumber(0, 90)),
});

type Keys = (string | number)[];

/** Respells each type in a checked monster as the chart has it, and reports those that the chart lacks. */
export function matchTypes(species: Species, chart: TypeChart, report: (message: string, keys: Keys) => void): void {
  const spell = typeSpeller(typesOf(chart));
  const match = (typed: { type?: string }, keys: Keys): void => {
    if (typed.type === undefined) return;
    const spelling = spell(typed.type);
    if (spelling) typed.type = spelling;
    else report(unknownType(typed.type, chart), [...keys, 'type']);
  };
  match(species, []);
  const matchBlows = (field: string, sources: { effects: Effect[] }[]): void => {
    for (const [slot, { effects }] of sources.entries()) {
      for (const [index, effect] of effects.entries()) {
        if (effect.kind === 'damage') match(effect, [field, slot, 'effects', index]);
      }
    }
  };
  matchBlows('abilities', species.abilities);
  matchBlows('traits', species.traits ?? []);
}

function rosterOver(base: TypeChart): Schema<Roster> {
  return v.pipe(
    v.object({
      format: v.optional(v.literal(ROSTER_FORMAT), ROSTER_FORMAT),
      chart: v.optional(chartExtending(base), {}),
      monsters: list(speciesSchema, TEAM_SIZE, MAX_MONSTERS),
    }),
    v.rawTransform(({ dataset: { value: roster }, addIssue }) => {
      for (const [index, species] of roster.monsters.entries()) {
        const report = (message: string, keys: Keys): void =>
          addIssue({ message, path: pathTo(roster, 'monsters', index, ...keys) });
        const first = roster.monsters.findIndex(({ id }) => id === species.id);
        if (first < index) report(`repeats ${quote(species.id)}, the id of monster ${first + 1}`, ['id']);
        matchTypes(species, roster.chart, report);
      }
      return roster;
    }),
  );
}

export const rosterSchema: Schema<Roster> = rosterOver(FILE_CHART);

export function readRoster(input: unknown): Result<Roster> {
  return read(rosterSchema, input, 'The roster');
}

export async function readRosterFile(file: Blob): Promise<Result<Roster>> {
  const json = await readJsonFile(file, 'The roster', MEGABYTE);
  return json.ok ? readRoster(json.value) : json;
}

/** Checked like any other roster, since modders edit its file too. */
export function builtInRoster(): Roster {
  return orThrow(read(rosterOver(BUILT_IN_CHART), builtInMonsters, 'The roster'));
}
