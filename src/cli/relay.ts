// The two routes of ntfy's protocol that the game uses: POST /<topic> and GET /<topics>/sse.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRateLimit } from './rate-limit.ts';
import { eventOf, streamEvents } from './relay-events.ts';
import type { RelayLimits } from './relay-limits.ts';
import { createRelayStore } from './relay-store.ts';

const TOPIC = /^[\w-]{1,64}$/;
const LISTEN_PATH = /^\/([^/]*)\/sse$/;
const BAD_TOPIC = 'A topic is 1 to 64 letters, digits, "-" or "_".';
const LISTENER_RETRY_SECONDS = 30;

/** A game from any origin may use the relay. */
const CORS = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Expose-Headers': 'Retry-After' };
const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers': 'Firebase',
  'Access-Control-Max-Age': '86400',
};

/** Answers a request if it is for the relay, and says whether it was. */
export type Relay = (request: IncomingMessage, response: ServerResponse) => boolean;

interface Listener {
  address: string;
  topics: string[];
  sendNews(): void;
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(`${JSON.stringify(body)}\n`);
}

function refuse(response: ServerResponse, status: number, error: string, retrySeconds?: number): void {
  if (retrySeconds) response.setHeader('Retry-After', retrySeconds);
  answer(response, status, { http: status, error });
}

/** Gives nothing as soon as a body is known to be too long. The rest is discarded, so the sender can read the refusal. */
function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (Number(request.headers['content-length']) > maxBytes) return resolve(undefined);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
  });
}

export function createRelay(limits: RelayLimits): Relay {
  const store = createRelayStore(limits);
  const secondsToWait = createRateLimit(limits);
  const listeners = new Set<Listener>();

  async function publish(request: IncomingMessage, response: ServerResponse, topic: string): Promise<void> {
    if (!TOPIC.test(topic)) return refuse(response, 400, BAD_TOPIC);
    const text = await readBody(request, limits.messageBytes);
    if (text === undefined) return refuse(response, 413, `A message can have at most ${limits.messageBytes} bytes.`);
    const message = store.add(topic, text);
    if (!message)
      return refuse(response, 507, `The relay is full. Each message makes room after ${limits.keepHours} hours.`);
    answer(response, 200, eventOf(store, message));
    for (const { topics, sendNews } of listeners) if (topics.includes(topic)) sendNews();
  }

  function listen(response: ServerResponse, address: string, topics: string[], since: string | null): void {
    const { topicsPerListener, listenersPerAddress } = limits;
    if (!topics.every((topic) => TOPIC.test(topic))) refuse(response, 400, BAD_TOPIC);
    else if (topics.length > topicsPerListener)
      refuse(response, 400, `A connection can listen to at most ${topicsPerListener} topics.`);
    else if ([...listeners].filter((each) => each.address === address).length >= listenersPerAddress)
      refuse(response, 429, `An address can have at most ${listenersPerAddress} listeners.`, LISTENER_RETRY_SECONDS);
    else if (listeners.size >= limits.listeners)
      refuse(response, 503, `The relay can have at most ${limits.listeners} listeners.`, LISTENER_RETRY_SECONDS);
    else {
      const listener = { address, topics, sendNews: streamEvents(response, store, topics, since) };
      listeners.add(listener);
      response.once('close', () => listeners.delete(listener));
    }
  }

  return (request, response) => {
    const { method, url = '', socket } = request;
    const [path, query] = url.split('?');
    const topics = method === 'GET' ? LISTEN_PATH.exec(path)?.[1].split(',') : undefined;
    if (!topics && method !== 'POST' && method !== 'OPTIONS') return false;
    response.setHeaders(new Headers(CORS));
    // A preflight is not counted, since a browser would hide its refusal from the page.
    if (method === 'OPTIONS') {
      response.writeHead(204, PREFLIGHT).end();
      return true;
    }
    const address = socket.remoteAddress ?? '';
    const wait = secondsToWait(address);
    const rate = `${limits.burst} requests at once, and then ${limits.requestsPerSecond} a second`;
    if (wait > 0) refuse(response, 429, `An address can make ${rate}.`, wait);
    else if (topics) listen(response, address, [...new Set(topics)], new URLSearchParams(query).get('since'));
    else publish(request, response, path.slice(1));
    return true;
  };
}
