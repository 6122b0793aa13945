// A mark is one thing that a player has met or done. A logbook is a set of them, and all that it shows follows from that.
import { FEATS, type Feat, type FeatId } from './feats.ts';

/** Raise it when stored play would give a mark that it did not before. Each logbook then reads that play again. */
export const MARKS_VERSION = 1;

type Kind = FeatId | 'evolved' | 'boss-met';
export type Mark = Kind | `${Kind}:${string}`;

/** The kinds whose conditions hold. */
export function marksIf(conditions: Partial<Record<Mark, unknown>>): Mark[] {
  return (Object.keys(conditions) as Mark[]).filter((mark) => conditions[mark]);
}

export function marksFor(kind: Kind, ids: (string | number)[]): Mark[] {
  return ids.map((id): Mark => `${kind}:${id}`);
}

/** A figure that only grows is kept as one mark for each step, so that two logbooks merge to the higher. */
export function marksUpTo(stem: Mark, count: number): Mark[] {
  return Array.from({ length: count }, (_, index): Mark => `${stem}:${index + 1}`);
}

/** How many of the marks that a feat needs are there. */
export function marksTowards({ id, goal }: Feat, marks: string[]): number {
  return Math.min(goal, new Set(marks.filter((mark) => mark.split(':')[0] === id)).size);
}

export function earnedFeats(marks: string[]): Feat[] {
  return FEATS.filter((feat) => marksTowards(feat, marks) === feat.goal);
}
