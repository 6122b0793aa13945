import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { OWN_RELAY_HEADER } from '../remote/relay-address.ts';
import { homeAddress } from './addresses.ts';
import { createRelay } from './relay.ts';
import { RELAY_LIMITS, type RelayLimits } from './relay-limits.ts';

/** Room for the longest link, which reaches the server only when its `#` has been percent-encoded. */
const MAX_HEADER_BYTES = 128 * 1024;
const ENCODED_HASH = /%(?:25)*23(.*)/;

/** sirv pipes a file without watching it. A failed read would end the process, and an aborted one would stay open. */
function watchFile(request: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file) => {
    file.once('error', () => response.destroy());
    request.once('close', () => file.destroy());
  });
}

/** Serves the files of a folder, each one whole, and the relay's routes. */
export function createSite(folder: string, limits: Partial<RelayLimits> = {}): Server {
  const relay = createRelay({ ...RELAY_LIMITS, ...limits });
  // `dev` looks each file up afresh, so a rebuild needs no restart.
  const sendFile = sirv(folder, {
    dev: true,
    etag: true,
    onNoMatch(request, response) {
      const route = ENCODED_HASH.exec(request.url ?? '')?.[1];
      if (route !== undefined) response.writeHead(302, { Location: `/#${route}` }).end();
      else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is no such page. The game is at /\n');
    },
  });
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    if (relay(request, response)) return;
    // HTTP lets a server ignore a range. The game needs none, and sirv misreads many.
    delete request.headers.range;
    watchFile(request, response);
    try {
      // The machine may have joined another network since the last request.
      response.setHeader(OWN_RELAY_HEADER, homeAddress(server.address() as AddressInfo, networkInterfaces()) ?? 'self');
      sendFile(request, response);
    } catch {
      // A rebuild can remove a file while it is being looked up.
      response.destroy();
    }
  });
  return server;
}
