import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { takeFocus } from './focus.ts';
import { IconButton } from './icon.tsx';
import { caretLeftIcon } from './icons.ts';
import { bindKeys } from './keys.ts';

interface ScreenProps {
  title: string;
  /** By default, Back leads to the main menu. */
  onBack?: () => void;
  /** The heading does not take the focus, because the screen's contents do. */
  leavesFocus?: boolean;
  tools?: JSX.Element;
  children: JSX.Element;
}

export function Screen(props: ScreenProps): JSX.Element {
  const navigate = useNavigate();
  const back = (): void => (props.onBack ? props.onBack() : navigate('/'));
  bindKeys({ escape: back });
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
