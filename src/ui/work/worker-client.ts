import { onCleanup } from 'solid-js';
import type { Answer, Given, Job, Report } from './worker.ts';

export function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** The worker must not be busy with another job. */
export function ask<Name extends Job>(
  worker: Worker,
  job: Name,
  given: Given<Name>,
  onProgress?: (progress: number) => void,
): Promise<Answer<Name>> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Report<Name>>) =>
      'answer' in data ? resolve(data.answer) : onProgress?.(data.progress);
    worker.onerror = ({ message }) => reject(new Error(message ?? 'Part of the game could not be loaded.'));
    worker.postMessage({ job, given });
  });
}

/** Asks a worker questions, one at a time, so that the page stays responsive. It ends with the calling component. */
export function createWorkerClient<Name extends Job>(job: Name): (given: Given<Name>) => Promise<Answer<Name>> {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  onCleanup(() => worker?.terminate());
  return (given) => {
    const answer = queue.then(() => {
      worker ??= startWorker();
      return ask(worker, job, given);
    });
    queue = answer.catch(() => {});
    return answer;
  };
}
