import type { Accessor } from 'solid-js';
import type { PuzzleKind, PuzzleSpec } from '../../../puzzles/puzzle.ts';
import type { PuzzleProgress } from '../../../storage/puzzle-days.ts';
import type { PuzzleAction } from '../../../storage/save-puzzle.ts';

export interface Destination {
  label: string;
  href: string;
}

/** What a puzzle is played for, a day or practice: which one it is, who keeps the tries, and where it leads. */
export interface PuzzleHost {
  kind: PuzzleKind;
  spec: PuzzleSpec;
  /** Only a daily puzzle has one. */
  date?: string;
  title: string;
  progress: Accessor<PuzzleProgress>;
  /** Resolves once the action is kept. */
  record(action: PuzzleAction): Promise<void>;
  /** The screen that offers the puzzle, and what becomes of a try that is left for it. */
  wayOut: Destination & { note: string };
  /** Where a player goes who is done with the puzzle. Without one, the way out is all that is left. */
  next?: Destination;
}
