import { proxy, wrap } from 'comlink';
import { onCleanup } from 'solid-js';
import type { ProgressListener } from './job-context.ts';
import type { Answer, Given, Job } from './worker.ts';

export interface WorkerClient {
  run<Name extends Job>(job: Name, given: Given<Name>, onProgress?: ProgressListener): Promise<Answer<Name>>;
  /** Stops the worker at once. A job that was running never settles. */
  terminate(): void;
}

export function startWorker(): WorkerClient {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const jobs = wrap<Record<Job, (given: unknown, onProgress?: ProgressListener) => never>>(worker);
  // Comlink would wait for ever on a worker whose script did not load.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'Part of the game could not be loaded.'));
  });
  return {
    run: (job, given, onProgress) => Promise.race([jobs[job](given, onProgress && proxy(onProgress)), failure]),
    terminate: () => worker.terminate(),
  };
}

/** Returns a function that runs one job in a worker, which starts on first use and ends with the calling component. */
export function createWorkerClient<Name extends Job>(job: Name): (given: Given<Name>) => Promise<Answer<Name>> {
  let worker: WorkerClient | undefined;
  onCleanup(() => worker?.terminate());
  return (given) => {
    worker ??= startWorker();
    return worker.run(job, given);
  };
}
