import { type Accessor, createMemo, onMount } from 'solid-js';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { Session } from '../match/session.ts';
import { createRemembered } from '../navigation/remembered.ts';

/** Names a match, and how far it has come as one seat sees it. What was chosen is kept while both stay the same. */
export interface Position {
  match: string;
  stage: Accessor<string>;
}

export function positionOf({ saved, viewer, history }: Session<Fleet>): Position {
  return { match: saved.id, stage: createMemo(() => `${viewer()} ${history().length}`) };
}

/** Scrolls a board back to where the player left it. Returns whether there was such a place. */
export function restoreScroll(board: string, position: Position, frame: () => HTMLElement): boolean {
  const [place, setPlace] = createRemembered<ScrollToOptions | undefined>(
    `${position.match} ${board} scroll`,
    undefined,
    position.stage,
  );
  const kept = place();
  onMount(() => {
    const element = frame();
    element.scrollTo(kept);
    element.addEventListener('scroll', () => setPlace({ left: element.scrollLeft, top: element.scrollTop }));
  });
  return kept !== undefined;
}
