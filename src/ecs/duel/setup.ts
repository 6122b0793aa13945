import * as v from 'valibot';
import rules from '../../data/duel.json' with { type: 'json' };
import type { Random } from '../random.ts';
import { orThrow } from '../result.ts';
import { list, pathTo, quote, read, type Schema, wholeNumber } from '../schema.ts';
import { type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { chartSchema, type TypeChart } from '../type-chart.ts';
import { PATTERN_SEAT, type Pattern, patternSchema } from './pattern.ts';
import {
  ABILITY_SLOTS,
  builtInRoster,
  matchTypes,
  type Roster,
  rosterSchema,
  type Species,
  speciesSchema,
  TEAM_SIZE,
} from './roster.ts';

export interface DuelRules {
  /** The power of the blow that a monster strikes as it switches in. */
  entryPower: number;
  /** The shield that the second mover's lead starts with. */
  secondShield: number;
  /** The round at whose end the storm first strikes. */
  stormRound: number;
  /** The storm takes this percent of full health at first, and as much again with each round. */
  stormPercent: number;
  /** Lets a turn be spent on guarding, which takes this percent off the blows of the foe's next turn. */
  guardPercent?: number;
  /** By seat: the stat behind blows that use guns. Left out, it is 100. */
  guns?: Pair<number>;
}

export interface DuelSetup {
  /** One to three monsters each. */
  teams: Pair<Species[]>;
  /** The health that each monster lacks at the start. It always has at least 1. */
  wounds?: Pair<number[]>;
  /** By seat, monster and ability: the uses that are gone at the start. */
  spent?: Pair<number[][]>;
  /** By seat: the place of the monster that is already out, so that no lead is chosen. */
  leads?: Pair<number>;
  first: Seat;
  chart: TypeChart;
  rules: DuelRules;
  /** One for each of seat 1's monsters. That side then shows each move beforehand, and has no other choice. */
  patterns?: Pattern[];
  /** Seat 0 loses unless it wins within this many turns of its own. */
  turnLimit?: number;
  /** Makes every chance certain: nothing misses, every effect happens, and paralysis takes each turn that it may. */
  noDice?: boolean;
}

export interface DuelOptions {
  /** Two lists of three monster ids. Left out, they are drawn from the seed. */
  teams?: readonly (readonly string[])[];
  first?: Seat;
  /** As a roster file has it. */
  roster?: unknown;
  /** One for each of seat 1's monsters. */
  patterns?: Pattern[];
  guardPercent?: number;
  turnLimit?: number;
  noDice?: boolean;
}

const guardSchema = v.optional(wholeNumber(1, 99));
const turnLimitSchema = v.optional(wholeNumber(1, 99));

const gunsSchema = wholeNumber(1, 999);

export const rulesSchema: Schema<DuelRules> = v.object({
  entryPower: wholeNumber(1, 999),
  secondShield: wholeNumber(0, 9999),
  stormRound: wholeNumber(1, 100),
  stormPercent: wholeNumber(1, 100),
  guardPercent: guardSchema,
  guns: v.optional(v.strictTuple([gunsSchema, gunsSchema])),
});

const teamSchema = list(speciesSchema, 1, TEAM_SIZE);
const woundsSchema = list(wholeNumber(0, 9999), 0, TEAM_SIZE);
const spentSchema = list(list(wholeNumber(0, 99), 0, ABILITY_SLOTS.length), 0, TEAM_SIZE);
const leadSchema = wholeNumber(0, TEAM_SIZE - 1);

export const setupSchema: Schema<DuelSetup> = v.pipe(
  v.object({
    teams: v.strictTuple([teamSchema, teamSchema]),
    wounds: v.optional(v.strictTuple([woundsSchema, woundsSchema])),
    spent: v.optional(v.strictTuple([spentSchema, spentSchema])),
    leads: v.optional(v.strictTuple([leadSchema, leadSchema])),
    first: v.picklist(SEATS),
    chart: chartSchema,
    rules: rulesSchema,
    patterns: v.optional(list(patternSchema, 1, TEAM_SIZE)),
    turnLimit: turnLimitSchema,
    noDice: v.optional(v.boolean()),
  }),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    if (setup.patterns && setup.patterns.length !== setup.teams[PATTERN_SEAT].length)
      addIssue({ message: 'must list one for each monster of the second team', path: pathTo(setup, 'patterns') });
    for (const seat of SEATS) {
      if (setup.leads && setup.leads[seat] >= setup.teams[seat].length)
        addIssue({ message: 'must be the place of a monster in its team', path: pathTo(setup, 'leads', seat) });
      for (const [slot, species] of setup.teams[seat].entries()) {
        matchTypes(species, setup.chart, (message, keys) =>
          addIssue({ message, path: pathTo(setup, 'teams', seat, slot, ...keys) }),
        );
      }
    }
    return setup;
  }),
);

const pickedTeamSchema = v.pipe(
  list(v.string(), TEAM_SIZE, TEAM_SIZE),
  v.check((ids) => new Set(ids).size === ids.length, 'must name three different monsters'),
);

const optionsSchema = v.strictObject({
  teams: v.optional(list(pickedTeamSchema, 2, 2)),
  first: v.optional(v.picklist(SEATS), 0),
  roster: v.optional(rosterSchema),
  patterns: v.optional(list(patternSchema, TEAM_SIZE, TEAM_SIZE)),
  guardPercent: guardSchema,
  turnLimit: turnLimitSchema,
  noDice: v.optional(v.boolean()),
});

export function builtInRules(): DuelRules {
  return orThrow(read(rulesSchema, rules, 'The Duel rules'));
}

export function drawTeam({ monsters }: Roster, random: Random): Species[] {
  return random.shuffle(monsters).slice(0, TEAM_SIZE);
}

export function setUpDuel(options: unknown, random: Random): DuelSetup {
  const {
    teams,
    first,
    roster = builtInRoster(),
    patterns,
    guardPercent,
    turnLimit,
    noDice,
  } = orThrow(read(optionsSchema, options, 'The options'));
  const pickedTeam = (seat: Seat): Species[] | undefined =>
    teams?.[seat].map((id) => {
      const species = roster.monsters.find((monster) => monster.id === id);
      if (!species) throw new Error(`The options: teams names ${quote(id)}, which is not the id of any monster.`);
      return species;
    });
  return {
    teams: perSeat((seat) => pickedTeam(seat) ?? drawTeam(roster, random)),
    first,
    chart: roster.chart,
    rules: { ...builtInRules(), ...(guardPercent && { guardPercent }) },
    ...(patterns && { patterns }),
    ...(turnLimit && { turnLimit }),
    ...(noDice && { noDice }),
  };
}
