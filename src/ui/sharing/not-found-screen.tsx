import { A } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { Screen } from '../controls/screen.tsx';

export default function NotFoundScreen(): JSX.Element {
  return (
    <Screen title="Nothing here">
      <div class="sheet">
        <div class="panel stack">
          <p role="alert">
            This address leads nowhere in the game. If it is a friend’s link, it may have been damaged on the way, or be
            from a newer release. Paste their whole message, or ask for the file.
          </p>
          <div class="row fill">
            <A href="/open" class="button" replace>
              Open a link
            </A>
            <A href="/" class="button main" replace>
              Main menu
            </A>
          </div>
        </div>
      </div>
    </Screen>
  );
}
