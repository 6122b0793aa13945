import { useParams } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { type Practice, readPractice } from '../../../puzzles/address.ts';
import { progressAfter, UNTRIED } from '../../../storage/save-puzzle.ts';
import { previousPath } from '../../navigation/trail.ts';
import { newPracticePath, TODAY_PATH } from '../paths.ts';
import { Refused } from '../refused.tsx';
import { LEVEL_NAMES, PUZZLE_NAMES } from '../words.ts';
import type { PuzzleHost } from './host.ts';
import { PuzzleScreen } from './puzzle-screen.tsx';

/** Nothing hangs on practice, so its tries are kept only while it is on the screen. */
function createPracticeHost({ kind, spec }: Practice): PuzzleHost {
  const [progress, setProgress] = createSignal(UNTRIED);
  return {
    kind,
    spec,
    title: `${LEVEL_NAMES[spec.level]} ${PUZZLE_NAMES[kind]}`,
    progress,
    record: async (action) => void setProgress(progressAfter(progress(), action, 0)),
    get wayOut() {
      return { label: 'Puzzles', href: previousPath() ?? TODAY_PATH, note: 'Practice is not kept.' };
    },
    next: { label: 'Another', href: newPracticePath(kind, spec.level) },
  };
}

export default function PracticeScreen(): JSX.Element {
  const params = useParams();
  return (
    <Show when={readPractice({ ...params })} keyed>
      {(practice) => {
        if (!practice.ok) return <Refused reason={practice.reason} />;
        const host = createPracticeHost(practice.value);
        return <PuzzleScreen host={host} />;
      }}
    </Show>
  );
}
