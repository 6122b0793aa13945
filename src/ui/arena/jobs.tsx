import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Result, refuse } from '../../ecs/result.ts';
import { Dialog } from '../controls/dialog.tsx';
import type { Jobs, Report } from './arena-worker.ts';

/** A job that is quicker than this never shows its progress. */
const PATIENCE_MS = 200;
const TITLES: Record<keyof Jobs, string> = { open: 'Opening…', save: 'Saving…', fight: 'Fighting…' };

export interface JobRunner {
  /** Never settles where the job is cancelled, or another takes its place. */
  run<Job extends keyof Jobs>(job: Job, given: Jobs[Job]['given']): Promise<Result<Jobs[Job]['result']>>;
  Progress(): JSX.Element;
}

/** Does Arena's heavy work in a worker, with progress and a way to cancel. */
export function createJobRunner(): JobRunner {
  const [title, setTitle] = createSignal<string>();
  const [progress, setProgress] = createSignal(0);
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    worker?.terminate();
    setTitle();
  };
  onCleanup(stop);
  return {
    run: (job, given) =>
      new Promise((resolve) => {
        stop();
        setProgress(0);
        timer = setTimeout(() => setTitle(() => TITLES[job]), PATIENCE_MS);
        worker = new Worker(new URL('./arena-worker.ts', import.meta.url), { type: 'module' });
        worker.onmessage = ({ data }: MessageEvent<Report<Jobs[typeof job]['result']>>) => {
          if ('progress' in data) return void setProgress(data.progress);
          stop();
          resolve(data);
        };
        worker.onerror = ({ message }) => {
          stop();
          resolve(refuse(`That did not work: ${message ?? 'reload, and try again'}.`));
        };
        worker.postMessage({ job, given });
      }),
    Progress: () => (
      <Show when={title()}>
        {(shown) => (
          <Dialog title={shown()} onClose={stop}>
            <progress aria-label="Progress" value={progress()} />
            <button type="button" class="button" autofocus onClick={stop}>
              Cancel
            </button>
          </Dialog>
        )}
      </Show>
    ),
  };
}
