import { type Accessor, createResource } from 'solid-js';
import { loadPuzzles, type SavedPuzzles } from '../../storage/puzzle-days.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayerId } from '../state/overview.ts';

/** The current player's puzzles, which follow other tabs. Undefined until they have been read. */
export function createOwnPuzzles(): Accessor<SavedPuzzles | undefined> {
  const [saved, { refetch }] = createResource(
    () => ({ owner: currentPlayerId() }),
    ({ owner }) => loadPuzzles(owner),
  );
  followOtherTabs(/^puzzles:/, refetch);
  return () => saved.latest;
}
