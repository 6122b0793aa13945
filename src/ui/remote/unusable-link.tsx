import { A } from '@solidjs/router';
import { createSignal, type JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { copy } from '../sharing/sending.ts';

/** Copies the page's address. On iOS a link always opens in Safari, whose storage is not the installed game's. */
export function CopyForApp(): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  return (
    <>
      <button type="button" class="button" onClick={async () => setReport(await copy(location.href, 'link'))}>
        Copy for the app
      </button>
      <Report of={report()} />
    </>
  );
}

export function UnusableLink(props: { title: string; reason: string }): JSX.Element {
  return (
    <Screen title={props.title}>
      <div class="sheet">
        <div class="panel stack">
          <p class="problem" role="alert">
            {props.reason}
          </p>
          <CopyForApp />
          <A href="/" class="button main" replace>
            Main menu
          </A>
        </div>
      </div>
    </Screen>
  );
}
