import { type JSX, Show } from 'solid-js';
import { type Result, refuse } from '../../ecs/result.ts';
import { download } from '../controls/download.ts';
import { openShareSheet } from './send-buttons.tsx';

interface FileButtonsProps {
  name: string;
  json: Blob;
  /** The file is the best way to send this, so its first button stands out. */
  isMain: boolean;
  onReport: (report: Result<string>) => void;
}

/** Buttons to share a file and to download it. */
export function FileButtons(props: FileButtonsProps): JSX.Element {
  // Chrome's share sheet takes a text file, and refuses a JSON one.
  const data = { files: [new File([props.json], `${props.name}.txt`, { type: 'text/plain' })] };
  const isShared = props.isMain && navigator.canShare?.(data);
  const share = async (): Promise<void> => {
    if (!(await openShareSheet(data))) props.onReport(refuse('This browser would not share it. Download the file.'));
  };
  return (
    <div class="row fill">
      <Show when={isShared}>
        <button type="button" class="button main" onClick={share}>
          Share the file
        </button>
      </Show>
      <button
        type="button"
        class="button"
        classList={{ main: props.isMain && !isShared }}
        onClick={() => download(`${props.name}.json`, props.json)}
      >
        Download the file
      </button>
    </div>
  );
}
