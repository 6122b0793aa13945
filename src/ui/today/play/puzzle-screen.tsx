import { type Component, type JSX, lazy } from 'solid-js';
import type { PuzzleKind } from '../../../puzzles/puzzle.ts';
import type { PuzzleHost } from './host.ts';

const SCREENS: Record<PuzzleKind, Component<{ host: PuzzleHost }>> = {
  duel: lazy(() => import('./duel-puzzle.tsx')),
  hunt: lazy(() => import('./hunt-puzzle.tsx')),
  pit: lazy(() => import('./pit-puzzle.tsx')),
};

/** Loads only the game that the puzzle is played in. */
export function PuzzleScreen(props: { host: PuzzleHost }): JSX.Element {
  const KindScreen = SCREENS[props.host.kind];
  return <KindScreen host={props.host} />;
}
