import { transfer } from 'comlink';

export type ProgressListener = (progress: number) => unknown;

/** What a long job may do before it answers. */
export interface JobContext {
  /** Tells the page how much of the job is done, from 0 to 1. */
  report: ProgressListener;
  /** Moves a large part of the answer to the page, in place of copying it. */
  transfer(buffer: ArrayBufferLike): void;
}

/** Wraps a long job, so that the page can call it with a listener for its progress. */
export function withContext<Given, Answer>(
  job: (given: Given, context: JobContext) => Answer,
): (given: Given, report: ProgressListener) => Promise<Answer> {
  return async (given, report) => {
    // A browser may hold a new port's messages until the worker yields, and the job itself never does.
    await report(0);
    const buffers: ArrayBufferLike[] = [];
    return transfer(job(given, { report, transfer: (buffer) => buffers.push(buffer) }), buffers);
  };
}
