import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createRelayClient } from '../../src/remote/relay-client.ts';

const RELAY = 'http://relay.invalid';
const START = Date.UTC(2030, 0, 1);

let client;
let closing;
/** Each with the second at which it was made. */
let requests;
let troubles;
let messages;

beforeEach(() => {
  vi.useFakeTimers({ now: START });
  [client, closing] = [createRelayClient(RELAY), new AbortController()];
  [requests, troubles, messages] = [[], [], []];
});

afterEach(() => {
  closing.abort();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The relay gives these replies in turn, and the last from then on. */
function replyWith(...replies) {
  vi.stubGlobal('fetch', async (url, init) => {
    requests.push({ url, init, second: (Date.now() - START) / 1000 });
    return (replies.length > 1 ? replies.shift() : replies[0])(init.signal);
  });
}

const status =
  (code, headers = {}) =>
  () =>
    new Response('{}', { status: code, headers });
const page = status(200, { 'Content-Type': 'text/html' });
const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const silent = (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));

/** An event stream that gives each text at its second, and then stays open. Null closes it. */
function stream(texts) {
  return (signal) => {
    const body = new ReadableStream({
      start(controller) {
        const give = (text) => (text === null ? controller.close() : controller.enqueue(Buffer.from(text)));
        for (const [second, text] of Object.entries(texts)) setTimeout(() => give(text), 1000 * Number(second));
        signal.addEventListener('abort', () => controller.error(signal.reason));
      },
    });
    return new Response(body, { headers: { 'Content-Type': 'text/event-stream; charset=utf-8' } });
  };
}

const message = (id) => `data: ${JSON.stringify({ id, event: 'message', topic: 'one', message: `text ${id}` })}\n\n`;
const KEEPALIVE = 'event: keepalive\ndata: {"id":"k","event":"keepalive","topic":"one"}\n\n';

const post = () => client.post('one', 'text', closing.signal, (trouble) => troubles.push(trouble));
const listen = () =>
  client.listen(['one', 'two'], closing.signal, {
    onMessage: (topic, text) => messages.push([topic, text]),
    onStatus: (trouble) => troubles.push(trouble),
  });

/** Lets time pass, and gives the seconds at which requests were made. */
async function after(seconds) {
  await vi.advanceTimersByTimeAsync(1000 * seconds);
  return requests.map(({ second }) => second);
}

test('a post is made once, and tells the relay no more than it needs', async () => {
  replyWith(status(200));
  await post();
  expect(await after(3600)).toEqual([0]);
  expect(requests[0]).toMatchObject({
    url: `${RELAY}/one`,
    init: { body: 'text', headers: { Firebase: 'no' }, credentials: 'omit', referrerPolicy: 'no-referrer' },
  });
});

test.each([
  ['a lost connection', lost, 'unreachable', [0, 1, 3, 7]],
  ['silence', silent, 'unreachable', [0, 16, 33, 52]],
  ['a web page', page, 'unreachable', [0, 1, 3, 7]],
  ['an error', status(500), 'refusing', [0, 1, 3, 7]],
  ['429', status(429), 'busy', [0, 5, 15, 35]],
  ['429 with a wait', status(429, { 'Retry-After': '3600' }), 'busy', [0, 3600, 7200, 10_800]],
  ['429 with a date', status(429, { 'Retry-After': new Date(START + 60_000).toUTCString() }), 'busy', [0, 60, 70, 90]],
  ['429 with nonsense', status(429, { 'Retry-After': 'soon' }), 'busy', [0, 5, 15, 35]],
])('a post is tried again after %s', async (_, reply, trouble, seconds) => {
  replyWith(reply, reply, reply, status(200));
  post();
  expect(await after(20_000)).toEqual(seconds);
  expect(troubles).toEqual([trouble, trouble, trouble]);
});

test.each([
  [lost, 120],
  [status(429), 900],
])('the wait stops growing (%#)', async (reply, longest) => {
  replyWith(reply);
  post();
  const seconds = await after(5000);
  expect(seconds.at(-1) - seconds.at(-2)).toBe(longest);
});

test.each([
  ['ends the wait after a loss', [lost], [0, 0.5]],
  ['does not end the wait after a 429', [status(429)], [0, 5]],
  ['does not end it where the 429 came second', [lost, status(429)], [0, 0, 10, 10]],
])('hurrying %s', async (_, replies, seconds) => {
  replyWith(...replies, status(200));
  for (const _ of replies) post();
  await after(0.5);
  client.hurry();
  expect(await after(60)).toEqual(seconds);
});

test('a new post waits for the pause that another was given', async () => {
  replyWith(status(429), status(200));
  post();
  await after(1);
  post();
  expect(await after(60)).toEqual([0, 5, 5]);
});

test('closing leaves no timer to keep a program running', async () => {
  replyWith(status(429));
  const running = [post(), listen()];
  await after(1);
  closing.abort();
  await Promise.all(running);
  expect(vi.getTimerCount()).toBe(0);
});

test('a listener takes the messages, skips the rest, and goes on from the last after a loss', async () => {
  replyWith(stream({ 1: message('a'), 2: `data: <\n\n${KEEPALIVE}${message('b')}`, 3: null }), stream({}));
  listen();
  expect(await after(60)).toEqual([0, 4]);
  expect(messages).toEqual([
    ['one', 'text a'],
    ['one', 'text b'],
  ]);
  expect(requests.map(({ url }) => url)).toEqual(['all', 'b'].map((since) => `${RELAY}/one,two/sse?since=${since}`));
  expect(troubles).toEqual([undefined, 'unreachable', undefined]);
});

test.each([
  ['falls silent', stream({ 45: KEEPALIVE, 90: KEEPALIVE }), [0, 191]],
  ['never answers', silent, [0, 101, 203]],
  ['closes at once', stream({ 0: null }), [0, 1, 3, 7, 15, 31, 63, 127, 247]],
  ['sends an endless event', stream({ 0: `data: ${'A'.repeat(40_000)}` }), [0, 1, 3, 7, 15, 31, 63, 127, 247]],
  ['is a web page', page, [0, 1, 3, 7, 15, 31, 63, 127, 247]],
  ['answers 429', status(429), [0, 5, 15, 35, 75, 155]],
])('a listener backs off from a relay that %s', async (_, reply, seconds) => {
  replyWith(reply);
  listen();
  expect((await after(300)).map(Math.round)).toEqual(seconds);
  expect(messages).toEqual([]);
});

test('listening ends even where fetch no longer heeds the signal', async () => {
  replyWith(() => stream({})(new AbortController().signal));
  const listening = client.listen(['one'], closing.signal, { onMessage() {}, onStatus() {} });
  await vi.advanceTimersByTimeAsync(1000);
  closing.abort();
  await expect(listening).resolves.toBeUndefined();
});
