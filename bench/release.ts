import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The commit of the first release. */
const RELEASE = '04451572479d5bc3344a90c1f6601fefc580de6b';

/** Builds the first release's web app in an empty folder, with today's packages. Returns the folder to serve. */
export function buildRelease(folder: string): string {
  const archive = join(folder, 'release.tar');
  try {
    execFileSync('git', ['archive', '--output', archive, RELEASE], { stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`This benchmark needs a git clone that has the first release, commit ${RELEASE}.`, { cause });
  }
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], { cwd: folder });
  return join(folder, 'dist/web');
}
