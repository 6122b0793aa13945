import * as v from 'valibot';
import { readJsonFile } from '../json-file.ts';
import type { Result } from '../result.ts';
import { list, pathTo, read, type Schema, text, wholeNumber, word } from '../schema.ts';
import { type Pair, SEATS } from '../seat.ts';
import { MEGABYTE } from '../sizes.ts';
import {
  BUILT_IN_CHART,
  chartExtending,
  chartSchema,
  FILE_CHART,
  type TypeChart,
  typeSpeller,
  typesOf,
  unknownType,
} from '../type-chart.ts';

export const RULE_SETS = ['basic', 'types', 'smart'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const MAX_FILE_BYTES: number = 32 * MEGABYTE;
export const MAX_MONSTERS = 100_000;
export const MAX_VALUE = 1_000_000_000;
const MAX_NAME_LENGTH = 100;

export interface ArenaMonster {
  name: string;
  health: number;
  attack: number;
  /** Left out, every match-up of this monster is neutral. */
  type?: string;
}

export interface ArenaTeam {
  name: string;
  monsters: ArenaMonster[];
}

/** A battle as its file has it. */
export interface ArenaBattle {
  teams: readonly ArenaTeam[];
  /** Left out: `basic` when no monster has a type, and otherwise `smart`. */
  rules?: RuleSet;
  /** Adds to the built-in chart. */
  chart?: TypeChart;
}

export interface ArenaSetup {
  teams: Pair<ArenaTeam>;
  rules: RuleSet;
  chart: TypeChart;
}

export const nameSchema: Schema<string> = text(MAX_NAME_LENGTH);

const monsterSchema = v.object({
  name: nameSchema,
  health: wholeNumber(1, MAX_VALUE),
  attack: wholeNumber(1, MAX_VALUE),
  type: v.nullish(v.string()),
});

const teamsSchema = list(v.object({ name: nameSchema, monsters: list(monsterSchema, 1, MAX_MONSTERS) }), 2, 2);

function battleWith(chart: Schema<TypeChart>): Schema<ArenaSetup> {
  return v.pipe(
    v.object({ rules: v.nullish(word(RULE_SETS)), chart: v.optional(chart, {}), teams: teamsSchema }),
    v.rawTransform(({ dataset: { value: battle }, addIssue, NEVER }) => {
      const spell = typeSpeller(typesOf(battle.chart));
      let isTyped = false;
      for (const seat of SEATS) {
        for (const [place, monster] of battle.teams[seat].monsters.entries()) {
          if (!monster.type?.trim()) {
            delete monster.type;
            continue;
          }
          const spelling = spell(monster.type);
          if (!spelling) {
            const path = pathTo(battle, 'teams', seat, 'monsters', place, 'type');
            addIssue({ message: unknownType(monster.type, battle.chart), path });
            return NEVER;
          }
          monster.type = spelling;
          isTyped = true;
        }
      }
      const rules = battle.rules ?? (isTyped ? 'smart' : 'basic');
      return { rules, chart: battle.chart, teams: battle.teams as Pair<ArenaTeam> };
    }),
  );
}

const battleSchema = battleWith(chartExtending(BUILT_IN_CHART));
const fileSchema = battleWith(chartExtending(FILE_CHART));

/** A record's chart is complete, so a change to the built-in one never reaches it. */
export const setupSchema: Schema<ArenaSetup> = battleWith(chartSchema);

/** For a battle that a program gives, under today's chart. */
export function readBattle(input: unknown): Result<ArenaSetup> {
  return read(battleSchema, input, 'The battle');
}

/** For a battle that has its whole chart: the editor's, a record's or a Pit's. */
export function readSetup(input: unknown): Result<ArenaSetup> {
  return read(setupSchema, input, 'The battle');
}

/** For what a file or a link holds. */
export function readSavedBattle(input: unknown): Result<ArenaSetup> {
  return read(fileSchema, input, 'The battle');
}

export async function readBattleFile(file: Blob): Promise<Result<ArenaSetup>> {
  const json = await readJsonFile(file, 'The battle file', MAX_FILE_BYTES);
  return json.ok ? readSavedBattle(json.value) : json;
}
