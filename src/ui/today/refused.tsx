import { A } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { Screen } from '../controls/screen.tsx';
import { TODAY_PATH } from './paths.ts';

/** Says why an address names no puzzle that can be played. */
export function Refused(props: { reason: string }): JSX.Element {
  return (
    <Screen title="No puzzle here" parent={TODAY_PATH}>
      <div class="sheet">
        <div class="panel stack">
          <p role="alert">{props.reason}</p>
          <A href={TODAY_PATH} class="button main" replace>
            Today’s puzzles
          </A>
        </div>
      </div>
    </Screen>
  );
}
