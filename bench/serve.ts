import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  url: string;
  close(): void;
}

/** Serves a build on a free loopback port. */
export async function serve(folder: string): Promise<Site> {
  const server = createServer(sirv(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}
