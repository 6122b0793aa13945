import { type JSX, Show } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { adviceOnReach } from './link-reach.ts';
import { copy, share } from './sending.ts';

interface SendButtonsProps {
  noun: 'link' | 'text';
  /** Copy takes the `url`, or the `text` if there is no `url`. */
  data: ShareData;
  /** Another way to send comes first, so no button here stands out. */
  isSecondary?: boolean;
  onReport: (report: Result<string> | undefined) => void;
}

/** Buttons to share and to copy a link, or a text that has one. The caller must show it above them, in case both fail. */
export function SendButtons(props: SendButtonsProps): JSX.Element {
  const copyIt = (): unknown => copy(props.data.url ?? props.data.text ?? '', props.noun).then(props.onReport);
  const shareIt = (): unknown => share(props.data, `Copy the ${props.noun}.`).then(props.onReport);
  return (
    <>
      <div class="row fill">
        <Show when={'share' in navigator}>
          <button type="button" class="button" classList={{ main: !props.isSecondary }} onClick={shareIt}>
            Share
          </button>
        </Show>
        <button
          type="button"
          class="button"
          classList={{ main: !props.isSecondary && !('share' in navigator) }}
          onClick={copyIt}
        >
          Copy the {props.noun}
        </button>
      </div>
      <Show when={adviceOnReach(new URL(props.data.url ?? location.href).hostname)}>
        {(advice) => <small>{advice()}</small>}
      </Show>
    </>
  );
}
