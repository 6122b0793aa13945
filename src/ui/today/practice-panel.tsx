import { useNavigate } from '@solidjs/router';
import { For, type JSX } from 'solid-js';
import { HARDEST_LEVEL, type PuzzleKind } from '../../puzzles/puzzle.ts';
import { Stepper } from '../controls/stepper.tsx';
import { createRemembered } from '../navigation/remembered.ts';
import { newPracticePath } from './paths.ts';
import { LEVEL_NAMES, PUZZLE_NAMES } from './words.ts';

export function PracticePanel(props: { kinds: readonly PuzzleKind[] }): JSX.Element {
  const navigate = useNavigate();
  const [level, setLevel] = createRemembered('practice level', 0);
  return (
    <section class="panel stack" aria-label="Practice">
      <Stepper
        label={`Practice: ${LEVEL_NAMES[level()]}`}
        less="An easier level"
        more="A harder level"
        min={0}
        max={HARDEST_LEVEL}
        value={level()}
        onChange={setLevel}
      />
      <div class="row fill">
        <For each={props.kinds}>
          {(kind) => (
            <button
              type="button"
              class="button"
              data-kind={kind}
              onClick={() => navigate(newPracticePath(kind, level()))}
            >
              {props.kinds.length > 1 ? PUZZLE_NAMES[kind] : `A new ${PUZZLE_NAMES[kind]}`}
            </button>
          )}
        </For>
      </div>
    </section>
  );
}
