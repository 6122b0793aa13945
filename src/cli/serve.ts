import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { orThrow } from '../ecs/result.ts';
import { read, wholeNumber } from '../ecs/schema.ts';
import { DEFAULT_HOST, DEFAULT_PORT, describeAddresses } from './addresses.ts';
import { createSite } from './site.ts';

const HELP = `Usage: skirmish-isles [--port N] [--host H]
       skirmish-isles arena FILE [--rules basic|types|smart]
       skirmish-isles fleet [--size N] [--ships 5,4,3,3,2] [--bot LEVEL]
       skirmish-isles fleet --invite [--relay URL] | --join LINK
       skirmish-isles replay FILE

With no command, serves the game on ${DEFAULT_HOST}:${DEFAULT_PORT} unless told otherwise. Saves belong to
the address, so keep to one. --host 0.0.0.0 lets a phone on your network in, and prints
the addresses for it. The server also carries moves between devices that play each other.
Each command has its own --help.`;

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is busy. Stop what is using it, or choose another with --port (saves belong to the address, so another port starts with none).`;
  }
  if (code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023 with --port.`;
  return `Cannot serve on ${host}: ${message}. Give --host an address of this machine.`;
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: DEFAULT_HOST },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const port = orThrow(read(wholeNumber(1, 65_535), Number(values.port) || values.port, '--port'));
  // An empty host would mean every network that this machine is on. An IPv6 one may come in a URL's brackets.
  const host = values.host.trim().replace(/^\[(.*)\]$/, '$1') || DEFAULT_HOST;

  const server = createSite(fileURLToPath(new URL('../web', import.meta.url)));
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new Error(explain(error, host, port));
  });
  // A connection that cannot be accepted is no reason to stop serving the others.
  server.on('error', ({ message }) => console.error(message));
  const lines = describeAddresses(host, server.address() as AddressInfo, networkInterfaces());
  console.log(
    [...lines, 'It also carries moves between devices that play each other.', 'Press Ctrl-C to stop.'].join('\n'),
  );
}
