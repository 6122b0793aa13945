import { type JSX, Show } from 'solid-js';
import { accept, type Result, refuse } from '../../ecs/result.ts';

interface SendButtonsProps {
  noun: 'link' | 'text';
  /** Copy takes the `url`, or the `text` if there is no `url`. */
  data: ShareData;
  onReport: (report: Result<string>) => void;
}

/** Buttons to share and to copy. The caller must show what they send above them, in case both fail. */
export function SendButtons(props: SendButtonsProps): JSX.Element {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.data.url ?? props.data.text ?? '');
      props.onReport(accept(`The ${props.noun} is copied.`));
    } catch {
      props.onReport(refuse(`This browser would not copy it. Select the ${props.noun} above, and copy that.`));
    }
  };
  // The promise also rejects when the player closes the share sheet, which is not an error.
  const share = (): unknown => navigator.share(props.data).catch(() => {});
  return (
    <div class="row fill">
      <Show when={'share' in navigator}>
        <button type="button" class="button main" onClick={share}>
          Share
        </button>
      </Show>
      <button type="button" class="button" onClick={copy}>
        Copy the {props.noun}
      </button>
    </div>
  );
}
