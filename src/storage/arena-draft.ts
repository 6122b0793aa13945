import * as v from 'valibot';
import { RULE_SETS, type RuleSet } from '../ecs/arena/setup.ts';
import { list } from '../ecs/schema.ts';
import type { Pair } from '../ecs/seat.ts';
import { chartSchema, type TypeChart } from '../ecs/type-chart.ts';
import { type FixedEntry, readEntry } from './entry.ts';
import { type Transaction, transact } from './transaction.ts';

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

const draftEntries = { rules: v.picklist(RULE_SETS), chart: chartSchema, teams: v.strictTuple([team, team]) };

export const ARENA_DRAFT: FixedEntry<ArenaDraft> = {
  key: 'arena',
  what: 'Your Arena teams',
  format: 1,
  schema: v.object({ format: v.literal(1), ...draftEntries }),
};

const MAX_EARLIER = 10;

/** The player's battles that an example, a file or a link has replaced in the editor, the latest first. */
export interface EarlierDrafts {
  drafts: ArenaDraft[];
}

export const EARLIER_DRAFTS: FixedEntry<EarlierDrafts> = {
  key: 'arena-earlier',
  what: 'Your earlier Arena teams',
  format: 1,
  schema: v.object({ format: v.literal(1), drafts: list(v.object(draftEntries), 0, MAX_EARLIER) }),
};

export function isSameDraft(one: ArenaDraft, other: ArenaDraft): boolean {
  const contents = ({ rules, teams }: ArenaDraft): string => JSON.stringify([rules, teams]);
  return contents(one) === contents(other);
}

export function loadDraft(): Promise<ArenaDraft | undefined> {
  return transact((transaction) => readEntry(transaction, ARENA_DRAFT.key, ARENA_DRAFT));
}

export function storeDraft(draft: ArenaDraft): Promise<void> {
  return transact(async (transaction) => transaction.put(ARENA_DRAFT.key, { ...draft, format: ARENA_DRAFT.format }));
}

async function readEarlier(transaction: Transaction): Promise<ArenaDraft[]> {
  return (await readEntry(transaction, EARLIER_DRAFTS.key, EARLIER_DRAFTS))?.drafts ?? [];
}

export function loadEarlierDrafts(): Promise<ArenaDraft[]> {
  return transact(readEarlier);
}

export function keepEarlierDraft(draft: ArenaDraft): Promise<void> {
  return transact(async (transaction) => {
    const others = (await readEarlier(transaction)).filter((other) => !isSameDraft(other, draft));
    transaction.put(EARLIER_DRAFTS.key, {
      format: EARLIER_DRAFTS.format,
      drafts: [draft, ...others].slice(0, MAX_EARLIER),
    });
  });
}
