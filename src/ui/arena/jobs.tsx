import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import { type Refusal, refuse } from '../../ecs/result.ts';
import { ProgressDialog } from '../controls/progress-dialog.tsx';
import type { Answer, Given } from '../work/worker.ts';
import { startWorker, type WorkerClient } from '../work/worker-client.ts';

/** A job that is quicker than this never shows its progress. */
const PROGRESS_DELAY_MS = 200;
const TITLES = { open: 'Opening…', save: 'Saving…', fight: 'Fighting…' };

export interface JobRunner {
  /** The promise never settles if the job is cancelled, or another job replaces it. */
  run<Job extends keyof typeof TITLES>(job: Job, given: Given<Job>): Promise<Answer<Job> | Refusal>;
  Progress(): JSX.Element;
}

/** Does Arena's heavy work in a worker, with progress and a way to cancel. */
export function createJobRunner(): JobRunner {
  const [title, setTitle] = createSignal<string>();
  const [progress, setProgress] = createSignal(0);
  let worker: WorkerClient | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    worker?.terminate();
    setTitle();
  };
  onCleanup(stop);
  return {
    run(job, given) {
      stop();
      setProgress(0);
      timer = setTimeout(() => setTitle(() => TITLES[job]), PROGRESS_DELAY_MS);
      worker = startWorker();
      return worker
        .run(job, given, (done) => setProgress(done))
        .catch(({ message }) => refuse(`That did not work: ${message}`))
        .finally(stop);
    },
    Progress: () => (
      <Show when={title()}>
        {(shown) => (
          <ProgressDialog title={shown()} share={progress()} onClose={stop}>
            <button type="button" class="button" autofocus onClick={stop}>
              Cancel
            </button>
          </ProgressDialog>
        )}
      </Show>
    ),
  };
}
