import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Plays } from './player-process.ts';

const LARGEST_BATCH = 8;
const BAR_LENGTH = 30;

function showProgress(label: string, done: number, total: number, batch: number): void {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  if (process.stderr.isTTY)
    process.stderr.write(
      done === total ? '\r\x1b[K' : `\r  ${label} [${'#'.repeat(filled).padEnd(BAR_LENGTH)}] ${done}/${total}`,
    );
  else if (Math.floor((4 * done) / total) > Math.floor((4 * (done - batch)) / total))
    process.stderr.write(`  ${label}: ${done}/${total}\n`);
}

/** Plays games 0 to `count` − 1 on every core. The results are the same on any number of cores. */
export async function playTournament<Play extends keyof Plays>(
  label: string,
  play: Play,
  terms: Parameters<Plays[Play]>[0],
  count: number,
): Promise<ReturnType<Plays[Play]>[]> {
  const results = new Array<ReturnType<Plays[Play]>>(count);
  // A few long games are dealt one by one, so that no core is left idle.
  const batch = count < 40 ? 1 : LARGEST_BATCH;
  let [dealt, done] = [0, 0];
  const work = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = fork(new URL('./player-process.ts', import.meta.url));
      let indices: number[] = [];
      const deal = (): void => {
        indices = Array.from({ length: Math.min(batch, count - dealt) }, () => dealt++);
        if (indices.length > 0) child.send({ play, terms, indices });
        else child.disconnect();
      };
      child.on('message', (played: typeof results) => {
        for (const [place, result] of played.entries()) results[indices[place]] = result;
        done += played.length;
        showProgress(label, done, count, batch);
        deal();
      });
      child.on('exit', (code) => (code === 0 ? resolve() : reject(new Error('A tournament process failed.'))));
      deal();
    });
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
