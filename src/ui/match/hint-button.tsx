import { createEffect, type JSX, onCleanup, Show } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { Icon } from '../controls/icon.tsx';
import { lightbulbIcon } from '../controls/icons.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { bindKeys } from '../keys/layers.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { MATCH_KEYS } from './match-keys.ts';
import { usePurpose } from './purpose.ts';
import type { Session } from './session.ts';

interface HintButtonProps<T extends GameTypes> {
  session: Session<T>;
  /** Points the move out on the screen, and returns it in words. */
  onHint: (command: T['command']) => string;
}

/** Asks Hard what it would play. The button is shown only against the computer, where the purpose allows. */
export function HintButton<T extends GameTypes>(props: HintButtonProps<T>): JSX.Element {
  const isOffered = !usePurpose().hidesHints && props.session.saved.seats.some(({ kind }) => kind === 'computer');
  const ask = oneAtATime(async (): Promise<void> => {
    const cost = props.session.isAssisted() ? '' : ' The result will be marked as assisted.';
    const command = isOffered && (await props.session.hint());
    if (command) notify({ topic: 'hint', message: `Hint: ${props.onHint(command)}.${cost}`, isBrief: true });
  });
  bindKeys(MATCH_KEYS, { hint: ask });
  createEffect(() => props.session.canAct() || dismiss('hint'));
  onCleanup(() => dismiss('hint'));
  return (
    <Show when={isOffered}>
      <button
        type="button"
        class="button round hint-button"
        aria-label="Hint"
        title="Hint"
        aria-disabled={!props.session.canAct()}
        onClick={ask}
      >
        <Icon svg={lightbulbIcon} />
      </button>
    </Show>
  );
}
