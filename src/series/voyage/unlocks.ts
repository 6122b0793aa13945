// What finished voyages open. It is all variety: nothing here makes a run easier.
import { isWon, stopsPassed } from './score.ts';
import type { Voyage } from './state.ts';

/** The feats that a voyage can earn. Relics and ships name the one that opens them. */
export const FEATS = {
  'first-boss': (voyage) => stopsPassed(voyage, 'boss') >= 1,
  'second-boss': (voyage) => stopsPassed(voyage, 'boss') >= 2,
  'three-elites': (voyage) => stopsPassed(voyage, 'elite') >= 3,
  'evolved-crew': ({ crew }) => crew.filter(({ isEvolved }) => isEvolved).length >= 3,
  win: isWon,
} satisfies Record<string, (voyage: Voyage) => boolean>;

export type Feat = keyof typeof FEATS;

export interface Unlocks {
  feats: string[];
  /** The ids of monsters that may be first mate. */
  mates: string[];
}

export function unlocksFrom(voyage: Voyage): Unlocks {
  return { feats: (Object.keys(FEATS) as Feat[]).filter((feat) => FEATS[feat](voyage)), mates: voyage.recruited };
}

export function joinUnlocks(all: Unlocks[]): Unlocks {
  return {
    feats: [...new Set(all.flatMap(({ feats }) => feats))],
    mates: [...new Set(all.flatMap(({ mates }) => mates))],
  };
}

export function isOpen({ feat }: { feat?: Feat }, { feats }: Unlocks): boolean {
  return !feat || feats.includes(feat);
}
