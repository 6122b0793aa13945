import { type RaidSetup, setupSchema } from '../../../ecs/raid/setup.ts';
import { read } from '../../../ecs/schema.ts';
import type { MatchOptions } from '../../../storage/matches.ts';

const KEY = 'planned-raid';

/** A raid on a built village, whose army is still to be chosen. It becomes a stored match only when it starts. */
export interface PlannedRaid {
  setup: RaidSetup;
  options: MatchOptions & { camp: number };
}

let planned: PlannedRaid | undefined;

/** Returns the address of its camp. The tab keeps the plan through a reload, where the browser lets it. */
export function planRaid(plan: PlannedRaid): string {
  planned = plan;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(plan));
  } catch {
    // The copy in memory serves until a reload.
  }
  return '/raid/camp';
}

export function plannedRaid(): PlannedRaid | undefined {
  if (planned) return planned;
  try {
    const kept: PlannedRaid = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return read(setupSchema, kept.setup, 'The raid').ok ? kept : undefined;
  } catch {
    return undefined;
  }
}
