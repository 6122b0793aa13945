import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { pressPatiently } from './patience.ts';

/** Serves a build on a free loopback port, under `path`. */
export async function serveSite(folder = 'dist/web', path = '/') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Browser tests are seeded like all others: the page's only source of chance is replaced by a counter. */
function seedPage(seed) {
  if (location.protocol !== 'http:') return;
  const loads = Number(sessionStorage.loads ?? 0);
  sessionStorage.loads = loads + 1;
  let state = seed + loads * 7919;
  crypto.getRandomValues = (array) =>
    array.map(() => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      // The counter's low bits repeat too soon for a key.
      return array instanceof Uint8Array ? state >>> 24 : state;
    });
}

/** Seeds a profile's pages, and adds to `faults` each console error and each request that leaves this machine. */
export async function prepareProfile(context, faults, seed) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.hostname !== '127.0.0.1') faults.push(`Request to ${url}`);
  });
  await context.addInitScript(seedPage, seed);
  await pressPatiently(context);
}

/** Every test gets its own server, and fails on a console error or a request to another origin. */
export const test = base.extend({
  sitePath: ['/', { option: true }],
  site: async ({ sitePath }, use) => {
    const site = await serveSite('dist/web', sitePath);
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      await prepareProfile(context, faults, 1);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
