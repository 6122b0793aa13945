import * as v from 'valibot';
import { RULE_SETS, type RuleSet } from '../ecs/arena/setup.ts';
import { type Chart, chartSchema } from '../ecs/chart.ts';
import type { Pair } from '../ecs/seat.ts';
import { readEntry, type Slot } from './entry.ts';
import { transact } from './shelf.ts';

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
export interface Draft {
  rules: RuleSet;
  chart: Chart;
  teams: Pair<DraftTeam>;
}

const figure = v.union([v.number(), v.string()]);
const team = v.object({
  name: v.string(),
  monsters: v.array(v.object({ name: v.string(), health: figure, attack: figure, type: v.optional(v.string()) })),
});

export const DRAFT: Slot<Draft> = {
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

export function loadDraft(): Promise<Draft | undefined> {
  return transact((shelf) => readEntry(shelf, KEY, DRAFT));
}

export function storeDraft(draft: Draft): Promise<void> {
  return transact(async (shelf) => shelf.put(KEY, { ...draft, format: DRAFT.format }));
}
