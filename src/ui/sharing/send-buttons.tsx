import { type JSX, Show } from 'solid-js';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { adviceOnReach } from './link-reach.ts';

interface SendButtonsProps {
  noun: 'link' | 'text';
  /** Copy takes the `url`, or the `text` if there is no `url`. */
  data: ShareData;
  /** Another way to send comes first, so no button here stands out. */
  isSecondary?: boolean;
  onReport: (report: Result<string>) => void;
}

/** Returns false where the browser refuses. The player's closing the sheet is no refusal. */
export function openShareSheet(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}

/** Buttons to share and to copy a link, or a text that has one. The caller must show it above them, in case both fail. */
export function SendButtons(props: SendButtonsProps): JSX.Element {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.data.url ?? props.data.text ?? '');
      props.onReport(accept(`The ${props.noun} is copied.`));
    } catch {
      props.onReport(refuse(`This browser would not copy it. Select the ${props.noun} above, and copy that.`));
    }
  };
  const share = async (): Promise<void> => {
    if (!(await openShareSheet(props.data)))
      props.onReport(refuse(`This browser would not share it. Copy the ${props.noun}.`));
  };
  return (
    <>
      <div class="row fill">
        <Show when={'share' in navigator}>
          <button type="button" class="button" classList={{ main: !props.isSecondary }} onClick={share}>
            Share
          </button>
        </Show>
        <button type="button" class="button" onClick={copy}>
          Copy the {props.noun}
        </button>
      </div>
      <Show when={adviceOnReach(location.hostname)}>{(advice) => <small>{advice()}</small>}</Show>
    </>
  );
}
