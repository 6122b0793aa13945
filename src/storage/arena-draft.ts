import * as v from 'valibot';
import { RULE_SETS, type RuleSet } from '../ecs/arena/setup.ts';
import type { Pair } from '../ecs/seat.ts';
import { chartSchema, type TypeChart } from '../ecs/type-chart.ts';
import { type FixedEntry, readEntry } from './entry.ts';
import { transact } from './transaction.ts';

const KEY = 'arena';

/** A figure is kept as text while what has been typed is not a number. */
export interface DraftMonster {
  name: string;
  health: number | string;
  attack: number | string;
  type?: string;
}

export interface DraftTeam {
  name: string;
  monsters: DraftMonster[];
}

/** The battle in Arena's editor. It may be half typed, so it is checked only when it is fought or saved as a file. */
export interface ArenaDraft {
  rules: RuleSet;
  chart: TypeChart;
  teams: Pair<DraftTeam>;
}

const figure = v.union([v.number(), v.string()]);
const team = v.object({
  name: v.string(),
  monsters: v.array(v.object({ name: v.string(), health: figure, attack: figure, type: v.optional(v.string()) })),
});

export const ARENA_DRAFT: FixedEntry<ArenaDraft> = {
  key: KEY,
  what: 'Your Arena teams',
  format: 1,
  schema: v.object({
    format: v.literal(1),
    rules: v.picklist(RULE_SETS),
    chart: chartSchema,
    teams: v.strictTuple([team, team]),
  }),
};

export function loadDraft(): Promise<ArenaDraft | undefined> {
  return transact((transaction) => readEntry(transaction, KEY, ARENA_DRAFT));
}

export function storeDraft(draft: ArenaDraft): Promise<void> {
  return transact(async (transaction) => transaction.put(KEY, { ...draft, format: ARENA_DRAFT.format }));
}
