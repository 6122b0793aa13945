import './match.css';
import { A } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { takeFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { eyeSlashIcon, swordIcon } from '../controls/icons.ts';
import { createHandOver } from './hand-over.ts';

interface CurtainProps {
  name: string;
  /** What they are about to do, such as "pick a team". */
  task: string;
  /** What follows is no secret, and others may watch. */
  isOpenToAll?: boolean;
  onLift: () => void;
}

/** Shown instead of a screen, never over it, so that nothing secret is in the page. */
export function Curtain(props: CurtainProps): JSX.Element {
  const handOver = createHandOver();
  handOver.begin();
  return (
    <main class="screen curtain">
      <Icon svg={props.isOpenToAll ? swordIcon : eyeSlashIcon} />
      <h1>
        Pass to <span>{props.name}</span>
      </h1>
      <p>
        Time to {props.task}. {props.isOpenToAll || 'Everyone else, look away!'}
      </p>
      <button
        type="button"
        class="button main"
        ref={takeFocus}
        aria-disabled={!handOver.isSettled()}
        onClick={() => handOver.admitsInput() && props.onLift()}
      >
        I’m {props.name}
      </button>
      <A href="/" class="button">
        Main menu
      </A>
    </main>
  );
}
