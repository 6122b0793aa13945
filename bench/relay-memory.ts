import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import type { RelayLimits } from '../src/cli/relay-limits.ts';
import { createSite } from '../src/cli/site.ts';
import { topicOf } from '../src/remote/hashes.ts';
import type { Traffic } from './carriers.ts';
import { memoryInUse } from './measure.ts';

const FULL = 507;

/** Returns false if the relay is full. */
async function post(port: number, topic: string, text: string): Promise<boolean> {
  const posting = request({ host: '127.0.0.1', port, path: `/${topic}`, method: 'POST' }).end(text);
  const [response] = await once(posting, 'response');
  const answer = await readText(response);
  if (response.statusCode !== 200 && response.statusCode !== FULL) throw new Error(answer);
  return response.statusCode !== FULL;
}

/** Posts matches' letters to a new relay, each under its own topics, until there are `count` or the relay is full. */
export async function fillRelay(
  samples: Traffic[],
  count: number,
  limits: Partial<RelayLimits>,
): Promise<{ matches: number; megabytes: number }> {
  const server = createSite('dist/web', { burst: Number.POSITIVE_INFINITY, ...limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  async function postMatch(index: number): Promise<boolean> {
    for (const { from, text } of samples[index % samples.length].relay)
      if (!(await post(port, topicOf(String(index), String(from)), text))) return false;
    return true;
  }

  const before = memoryInUse();
  let matches = 0;
  while (matches < count && (await postMatch(matches))) matches++;
  // A closed server is collected some time later, which would lower the next measurement.
  server.unref();
  return { matches, megabytes: memoryInUse() - before };
}
