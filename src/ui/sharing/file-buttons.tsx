import { type JSX, Show } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { download } from '../controls/download.ts';
import { fileSharer } from './sending.ts';

interface FileButtonsProps {
  name: string;
  json: Blob;
  /** The file is the best way to send this, so its first button stands out. */
  isMain: boolean;
  onReport: (report: Result<string> | undefined) => void;
}

/** Buttons to share a file and to download it. */
export function FileButtons(props: FileButtonsProps): JSX.Element {
  const shareFile = props.isMain ? fileSharer(props.name, props.json) : undefined;
  return (
    <div class="row fill">
      <Show when={shareFile}>
        <button type="button" class="button main" onClick={() => shareFile?.().then(props.onReport)}>
          Share the file
        </button>
      </Show>
      <button
        type="button"
        class="button"
        classList={{ main: props.isMain && !shareFile }}
        onClick={() => download(`${props.name}.json`, props.json)}
      >
        Download the file
      </button>
    </div>
  );
}
