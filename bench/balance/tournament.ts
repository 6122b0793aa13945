import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { DuelResult, Pairing } from './duels.ts';

const BATCH = 8;
const BAR_LENGTH = 30;

function showProgress(label: string, done: number, total: number): void {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  if (process.stderr.isTTY)
    process.stderr.write(
      done === total ? '\r\x1b[K' : `\r  ${label} [${'#'.repeat(filled).padEnd(BAR_LENGTH)}] ${done}/${total}`,
    );
  else if (Math.floor((4 * done) / total) > Math.floor((4 * (done - BATCH)) / total))
    process.stderr.write(`  ${label}: ${done}/${total}\n`);
}

/** Plays duels 0 to `count` − 1 on every core. The results are the same on any number of cores. */
export async function playTournament(pairing: Pairing, count: number): Promise<DuelResult[]> {
  const results = new Array<DuelResult>(count);
  let [dealt, done] = [0, 0];
  const work = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = fork(new URL('./player-process.ts', import.meta.url));
      let indices: number[] = [];
      const deal = (): void => {
        indices = Array.from({ length: Math.min(BATCH, count - dealt) }, () => dealt++);
        if (indices.length > 0) child.send({ pairing, indices });
        else child.disconnect();
      };
      child.on('message', (played: DuelResult[]) => {
        for (const [place, result] of played.entries()) results[indices[place]] = result;
        done += played.length;
        showProgress(pairing.players.join(' v '), done, count);
        deal();
      });
      child.on('exit', (code) => (code === 0 ? resolve() : reject(new Error('A tournament process failed.'))));
      deal();
    });
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
