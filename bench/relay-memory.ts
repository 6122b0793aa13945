import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { createSite } from '../src/cli/site.ts';
import { topicOf } from '../src/remote/hashes.ts';
import type { Traffic } from './carriers.ts';
import { memoryInUse } from './measure.ts';

async function post(port: number, topic: string, text: string): Promise<void> {
  const posting = request({ host: '127.0.0.1', port, path: `/${topic}`, method: 'POST' }).end(text);
  const [response] = await once(posting, 'response');
  const answer = await readText(response);
  if (response.statusCode !== 200) throw new Error(answer);
}

/** Posts so many matches' letters to a new relay, each under its own topics, and gives the megabytes that they keep. */
export async function fillRelay(samples: Traffic[], count: number): Promise<number> {
  const server = createSite('dist/web', { burst: Number.POSITIVE_INFINITY });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const before = memoryInUse();
  for (let index = 0; index < count; index++)
    for (const { from, text } of samples[index % samples.length].relay)
      await post(port, topicOf(String(index), String(from)), text);
  // A closed server is collected some time later, which would lower the next measurement.
  server.unref();
  return memoryInUse() - before;
}
