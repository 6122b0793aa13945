import { A } from '@solidjs/router';
import { createResource, For, type JSX, Show } from 'solid-js';
import { PUZZLE_KINDS } from '../../puzzles/puzzle.ts';
import { loadPuzzleSummary } from '../../storage/puzzle-summary.ts';
import { Icon } from '../controls/icon.tsx';
import { checkIcon } from '../controls/icons.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayerId } from '../state/overview.ts';
import { createLocalTime } from '../today/local-time.ts';

function nudgeFor(solved: number): string {
  if (solved === 0) return 'Keep it going!';
  return solved < PUZZLE_KINDS.length ? `${PUZZLE_KINDS.length - solved} left today.` : 'More tomorrow!';
}

export function TodayCard(): JSX.Element {
  const now = createLocalTime();
  const [summary, { refetch }] = createResource(
    () => ({ owner: currentPlayerId(), now: now() }),
    ({ owner }) => loadPuzzleSummary(owner),
  );
  followOtherTabs(/^puzzles:/, refetch);
  const solved = (): number => summary.latest?.solvedToday ?? 0;
  return (
    <A href="/today" class="button offer today-card">
      <img src="sprites/chart/compass.svg" alt="" />
      <span>
        Today’s puzzles
        <small>
          <Show when={summary.latest?.streak} fallback="Three new ones every day.">
            {(streak) => `A streak of ${streak()}. ${nudgeFor(solved())}`}
          </Show>
        </small>
      </span>
      <span class="ticks" role="img" aria-label={`${solved()} of ${PUZZLE_KINDS.length} solved`}>
        <For each={PUZZLE_KINDS}>{(_, place) => <i>{place() < solved() && <Icon svg={checkIcon} />}</i>}</For>
      </span>
    </A>
  );
}
