import type { JSX } from 'solid-js';
import { COMMON_KEYS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { createBackStep, useBack } from '../navigation/back.ts';
import { takeFocus } from './focus.ts';
import { IconButton } from './icon.tsx';
import { caretLeftIcon } from './icons.ts';

interface ScreenProps {
  title: string;
  /** Where Back leads when no screen came before this one. By default, the main menu. */
  parent?: string;
  /** For a screen that is a step within its address: undoes that step. */
  onBack?: () => void;
  /** The heading does not take the focus, because the screen's contents do. */
  leavesFocus?: boolean;
  tools?: JSX.Element;
  children: JSX.Element;
}

export function Screen(props: ScreenProps): JSX.Element {
  const back = useBack(props.parent);
  if (props.onBack) createBackStep(props.onBack);
  bindKeys(COMMON_KEYS, { back });
  return (
    <main class="screen">
      <header class="bar">
        <IconButton svg={caretLeftIcon} label="Back" onClick={back} />
        <h1 tabindex="-1" ref={(heading) => props.leavesFocus || takeFocus(heading)}>
          {props.title}
        </h1>
        {props.tools}
      </header>
      {props.children}
    </main>
  );
}
