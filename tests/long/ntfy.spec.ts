import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../scripts/find-browser.js';
import { testRelayedMatches } from '../browser/relayed-matches.ts';
import { expect } from '../browser/site.ts';
import { occupyPort } from '../package/command.ts';

const HOW_TO_GET_IT = `These tests need the ntfy server, 2.21 or later, on the PATH or named by NTFY. One way to get it:
  micromamba create -y -p ~/ntfy -c conda-forge ntfy && export NTFY=~/ntfy/bin/ntfy`;

/** A real ntfy on loopback. Both profiles share one address, so unless a burst is given its limit is lifted. */
async function startNtfy({ burst = 10_000, keepSeconds }) {
  const program = process.env.NTFY ?? findProgram(['ntfy']);
  if (!program) throw new Error(HOW_TO_GET_IT);
  const { port, release } = await occupyPort();
  await release();
  const expiry = keepSeconds ? [`--cache-duration=${keepSeconds}s`, '--manager-interval=5s'] : [];
  const server = spawn(
    program,
    // An empty configuration keeps it from any upstream server that this machine's own may name.
    [
      'serve',
      '--config=/dev/null',
      `--listen-http=127.0.0.1:${port}`,
      `--visitor-request-limit-burst=${burst}`,
      ...expiry,
    ],
    { stdio: 'ignore' },
  );
  await once(server, 'spawn').catch((cause) => {
    throw new Error(HOW_TO_GET_IT, { cause });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/v1/health`)).toPass({ timeout: 30_000 });
  return { url, stop: () => server.kill() };
}

testRelayedMatches(startNtfy);
