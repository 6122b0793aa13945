import { type JSX, Show } from 'solid-js';
import { accept, type Result, refuse } from '../../ecs/result.ts';

interface SendButtonsProps {
  noun: 'link' | 'text';
  /** Its `url` is what is copied or, without one, its `text`. */
  data: ShareData;
  onReport: (report: Result<string>) => void;
}

/** The share sheet, where there is one, and the clipboard. What they send must be in view above them. */
export function SendButtons(props: SendButtonsProps): JSX.Element {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.data.url ?? props.data.text ?? '');
      props.onReport(accept(`The ${props.noun} is copied.`));
    } catch {
      props.onReport(refuse(`This browser would not copy it. Select the ${props.noun} above, and copy that.`));
    }
  };
  // Closing the share sheet rejects too, and is no fault.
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
