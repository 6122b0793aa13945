import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Runs the built command line, so `npm run build` comes first. */
export function run(args, input = '') {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/node/cli.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { stdout, stderr, status };
}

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
