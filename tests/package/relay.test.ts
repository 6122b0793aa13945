import { once } from 'node:events';
import { get, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createRateLimit } from '../../src/cli/rate-limit.ts';
import { RELAY_LIMITS } from '../../src/cli/relay-limits.ts';
import { createRelayStore } from '../../src/cli/relay-store.ts';
import { startRelay } from './command.ts';

const START = 1_800_000_000;
const HOUR_MS = 3_600_000;

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: START * 1000 }));
afterEach(() => vi.useRealTimers());

async function openRelay(limits) {
  const { url, server } = await startRelay(limits);
  const post = (topic, body) => fetch(`${url}/${topic}`, { method: 'POST', body });

  async function listen(path) {
    const response = await fetch(`${url}/${path}`);
    const events = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    async function next() {
      const { value } = await events.read();
      return { ...JSON.parse(value.data), name: value.event };
    }
    return { response, opening: await next(), next, close: () => events.cancel() };
  }

  /** The messages that a listener is given before its first keepalive. */
  async function held(topics, since = 'all') {
    const { next, close } = await listen(`${topics}/sse?since=${since}`);
    vi.advanceTimersToNextTimer();
    const messages = [];
    for (let event = await next(); event.event === 'message'; event = await next()) messages.push(event.message);
    await close();
    return messages;
  }

  const nextResponse = async () => (await once(server, 'request'))[1];
  return { url, post, listen, held, nextResponse };
}

async function expectRefusal(asked, status, words) {
  const response = await asked;
  expect(response.status).toBe(status);
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(await response.json()).toEqual({ http: status, error: expect.stringContaining(words) });
  return response;
}

describe('listening', () => {
  test('gives an opening, new messages of its topics, and keepalives, as ntfy shapes them', async () => {
    const { post, listen } = await openRelay();
    await post('a', 'before');
    const { response, opening, next } = await listen('a,b/sse');
    const event = { id: expect.any(String), time: START, topic: 'a,b' };
    expect(response.headers.get('Content-Type')).toBe('text/event-stream');
    expect(opening).toEqual({ ...event, event: 'open', name: 'open' });
    await post('c', 'elsewhere');
    const posted = await (await post('b', 'två\n\ndata: lines')).json();
    expect(posted).toEqual({ ...event, event: 'message', topic: 'b', message: 'två\n\ndata: lines' });
    expect(await next()).toEqual(posted);
    vi.advanceTimersByTime(45_000);
    expect(await next()).toEqual({ ...event, time: START + 45, event: 'keepalive', name: 'keepalive' });
  });

  test('begins at `since`', async () => {
    const { post, held } = await openRelay();
    const { id } = await (await post('a', 'one')).json();
    await post('b', 'two');
    vi.advanceTimersByTime(5000);
    await post('a', 'three');
    expect(await held('b,a,b')).toEqual(['one', 'two', 'three']);
    expect(await held('a,b', id)).toEqual(['two', 'three']);
    expect(await held('a,b', START + 5)).toEqual(['three']);
    expect(await held('a,b', START + 6)).toEqual([]);
    for (const unknown of ['Xy12', `${id}999`, `${id}x`]) expect(await held('a', unknown)).toEqual(['one', 'three']);
  });

  test('takes an id from before a restart as unknown', async () => {
    const [before, after] = [await openRelay(), await openRelay()];
    const { id } = await (await before.post('a', 'lost')).json();
    await after.post('a', 'one');
    expect(await after.held('a', id)).toEqual(['one']);
  });

  test('holds no messages for a reader that has stalled, and goes on where it was', async () => {
    const { post, listen, nextResponse } = await openRelay({ messagesPerTopic: 40 });
    const [stream, { next }] = await Promise.all([nextResponse(), listen('a/sse')]);
    // A corked socket sends nothing, like one whose reader has stopped.
    stream.socket.cork();
    for (let count = 1; count <= 100; count++) await post('a', String(count).padEnd(4000));
    expect(stream.writableLength).toBeLessThan(stream.writableHighWaterMark + 5000);
    stream.socket.uncork();
    const counts = [];
    while (counts.at(-1) !== 100) counts.push(Number((await next()).message));
    expect(counts.slice(-40)).toEqual(Array.from({ length: 40 }, (_, index) => 61 + index));
    expect(counts).not.toContain(60);
  });
});

test('a page from any origin may post with the Firebase header, and read Retry-After', async () => {
  const { url, post } = await openRelay({ burst: 1 });
  expect((await post('a', 'one')).headers.get('Access-Control-Expose-Headers')).toBe('Retry-After');
  const { status, headers } = await fetch(`${url}/a`, { method: 'OPTIONS' });
  expect(status).toBe(204);
  expect(Object.fromEntries(headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-headers': 'Firebase',
    'access-control-max-age': '86400',
  });
});

describe('the limit on', () => {
  test.each(['', 'a.b', 'a'.repeat(65), 'a,,b', '%00'])('topics refuses "%s"', async (topic) => {
    const { url, post } = await openRelay();
    await expectRefusal(post(topic, 'one'), 400, '1 to 64 letters');
    await expectRefusal(fetch(`${url}/${topic}/sse`), 400, '1 to 64 letters');
  });

  test('a message counts bytes', async () => {
    const { post } = await openRelay();
    expect((await post('a'.repeat(64), 'x'.repeat(4096))).status).toBe(200);
    for (const body of ['x'.repeat(4097), 'é'.repeat(2049), 'x'.repeat(2 ** 24)])
      await expectRefusal(post('a', body), 413, 'at most 4096 bytes');
  });

  test.each([
    [{ 'Content-Length': 2 ** 30 }, 'x'],
    [{}, 'x'.repeat(4097)],
  ])('a message refuses a body that has not ended (%#)', async (headers, start) => {
    const { url } = await openRelay();
    const posting = request(`${url}/a`, { method: 'POST', headers });
    posting.write(start);
    const [response] = await once(posting, 'response');
    expect(await json(response)).toMatchObject({ http: 413 });
    posting.destroy();
  });

  test('age is 12 hours', async () => {
    const { post, held } = await openRelay();
    await post('a', 'old');
    vi.advanceTimersByTime(HOUR_MS);
    await post('a', 'new');
    vi.setSystemTime(START * 1000 + 12 * HOUR_MS - 1);
    expect(await held('a')).toEqual(['old', 'new']);
    expect(await held('a')).toEqual(['new']);
  });

  test('a topic keeps its newest 32', async () => {
    const { post, held } = await openRelay();
    const messages = Array.from({ length: 38 }, (_, index) => String(index));
    for (const message of messages) await post('a', message);
    expect(await held('a')).toEqual(messages.slice(6));
  });

  test('memory refuses what adds to it, until messages expire', async () => {
    const { post, held } = await openRelay({ totalBytes: 10_000, messagesPerTopic: 2 });
    for (const letter of 'xyz') expect((await post('a', letter.repeat(4000))).status).toBe(200);
    await expectRefusal(post('b', 'x'.repeat(4000)), 507, 'full');
    expect(await held('b')).toEqual([]);
    vi.advanceTimersByTime(12 * HOUR_MS);
    expect((await post('b', 'x'.repeat(4000))).status).toBe(200);
  });

  test('memory counts empty messages too', () => {
    const store = createRelayStore(RELAY_LIMITS);
    let count = 0;
    while (store.add(`topic${count}`, '')) count++;
    expect(count).toBe(131_072);
  });

  test('requests gives the wait, and leaves the files alone', async () => {
    const { url, post } = await openRelay({ burst: 2, requestsPerSecond: 0.25 });
    for (const message of ['one', 'two']) await post('a', message);
    const { headers } = await expectRefusal(post('a', 'three'), 429, '2 requests at once');
    expect(headers.get('Retry-After')).toBe('4');
    await expectRefusal(fetch(`${url}/a/sse`), 429, '2 requests at once');
    expect((await fetch(`${url}/old-files.js`)).status).toBe(200);
    vi.advanceTimersByTime(4000);
    expect((await post('a', 'three')).status).toBe(200);
  });

  test('requests is 600 and then 20 a second, for each address that is remembered', () => {
    const secondsToWait = createRateLimit({ ...RELAY_LIMITS, addresses: 2 });
    const allowed = (address) => Array.from({ length: 1000 }).filter(() => secondsToWait(address) === 0).length;
    expect([allowed('a'), allowed('b')]).toEqual([600, 600]);
    vi.advanceTimersByTime(1000);
    expect([allowed('a'), allowed('c'), allowed('a'), allowed('b')]).toEqual([20, 600, 0, 600]);
  });

  test('a connection’s topics is 100', async () => {
    const { url, held } = await openRelay();
    const topics = Array.from({ length: 100 }, (_, index) => `t${index}`);
    expect(await held(topics)).toEqual([]);
    await expectRefusal(fetch(`${url}/${topics},more/sse`), 400, 'at most 100 topics');
  });

  test.each([
    [{ listenersPerAddress: 1 }, 429, 'An address can have at most 1'],
    [{ listeners: 1 }, 503, 'The relay can have at most 1'],
  ])('listeners (%o) holds until one leaves', async (limits, status, words) => {
    const { url, listen, nextResponse } = await openRelay(limits);
    const first = get(`${url}/a/sse`);
    const [stream] = await Promise.all([nextResponse(), once(first, 'response')]);
    const { headers } = await expectRefusal(fetch(`${url}/b/sse`), status, words);
    expect(headers.get('Retry-After')).toBe('30');
    first.destroy();
    await once(stream, 'close');
    expect(vi.getTimerCount()).toBe(0);
    expect((await listen('b/sse')).opening.event).toBe('open');
  });
});
