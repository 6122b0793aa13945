import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { createSite } from '../../src/cli/site.ts';

/** Runs the built command line, so `npm run build` comes first. */
export function run(args, input = '') {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/node/cli.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { stdout, stderr, status };
}

/** Starts the built command line, and ends it with the test. `script` gives it a real terminal, on Linux. */
export function start(args, { inTerminal = false } = {}) {
  const line = [process.execPath, 'dist/node/cli.js', ...args];
  const child = inTerminal
    ? spawn('script', ['-qec', line.map((word) => `'${word}'`).join(' '), '/dev/null'])
    : spawn(line[0], line.slice(1));
  onTestFinished(() => child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      printed[name] += chunk;
    });
  }
  return {
    child,
    printed,
    prints: (text, name = 'stdout') => expect.poll(() => printed[name], { timeout: 60_000 }).toContain(text),
    ended: once(child, 'close').then(([status]) => ({ ...printed, status })),
  };
}

/** Serves on a free loopback port, or the one given, until the test ends. */
export async function listenOnLoopback(server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { server, port: server.address().port, url: `http://127.0.0.1:${server.address().port}`, stop };
}

export const startRelay = (limits, port) => listenOnLoopback(createSite('public', limits), port);

export async function occupyPort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, release: () => new Promise((resolve) => server.close(resolve)) };
}

/** Starts a serving command on a free port, and gives the address that it prints to `use`. */
export async function whileServing([command, ...args], cwd, use) {
  const { port, release } = await occupyPort();
  await release();
  const child = spawn(command, [...args, '--port', String(port)], {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [output] = await once(child.stdout, 'data');
    await use(String(output).match(/http:\S+/)[0]);
  } finally {
    process.kill(-child.pid);
  }
}
