import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { describeAddresses, homeAddress } from '../../src/cli/addresses.ts';
import { createSite } from '../../src/cli/site.ts';

const PAGE = '<h1>The whole page</h1>';
let scratch;
let server;
let port;

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'skirmish-isles-'));
  await mkdir(join(scratch, 'web'));
  await writeFile(join(scratch, 'outside.txt'), 'Not part of the site');
  await writeFile(join(scratch, 'web/index.html'), PAGE);
  await writeFile(join(scratch, 'web/large.bin'), Buffer.alloc(2 ** 25));
  server = createSite(join(scratch, 'web'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  port = server.address().port;
});
afterAll(() => {
  server.close();
  return rm(scratch, { recursive: true });
});

const open = async (path, headers = {}) =>
  (await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response'))[0];

async function ask(path, headers) {
  const response = await open(path, headers);
  return { status: response.statusCode, body: await text(response), location: response.headers.location };
}

/** The stream of the next file that the server sends. */
const nextFile = () =>
  new Promise((resolve) => server.prependOnceListener('request', (_, response) => response.once('pipe', resolve)));

test.each([
  'bytes=9-2',
  'bytes=-10',
  'bytes=0-0',
  'bytes=0-1,4-5',
  'bytes=999-',
  'bytes=--5',
  'bytes=a-b',
  'lines=1-2',
])('Range: %s gets the whole file', async (range) =>
  expect(await ask('/', { range })).toMatchObject({ status: 200, body: PAGE }),
);

test.each(['/%', '/%zz', '/%E0%A4%A', '/%00', '/../outside.txt', '/%2e%2e/outside.txt', '*', `/${'a'.repeat(9000)}`])(
  'a malformed path is not found (%#)',
  async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: expect.stringContaining('no such page') }),
);

test.each(['GET', 'HEAD'])('a file says that its server is a relay, to %s', async (method) => {
  const { status, headers } = await fetch(`http://127.0.0.1:${port}/`, { method });
  expect([status, headers.get('Skirmish-Relay'), headers.get('Access-Control-Allow-Origin')]).toEqual([
    200,
    'self',
    null,
  ]);
});

test('a request that is not HTTP is refused', async () => {
  expect(await text(connect(port, '127.0.0.1').end('Ahoy\r\n\r\n'))).toContain('400 Bad Request');
});

test('a link whose # is percent-encoded is sent on to the game, however long', async () => {
  const route = `%2Fopen%2F1-${'x'.repeat(9000)}`;
  expect(await ask(`/%23${route}`)).toMatchObject({ status: 302, location: `/#${route}` });
});

test('an aborted download closes its file', async () => {
  const [file, response] = await Promise.all([nextFile(), open('/large.bin')]);
  response.destroy();
  await once(file, 'close');
  expect(file.readableEnded).toBe(false);
});

test('a file that cannot be read ends only its own download', async () => {
  const [file, response] = await Promise.all([nextFile(), open('/large.bin')]);
  file.destroy(new Error('The disk failed'));
  await expect(text(response)).rejects.toThrow('aborted');
  expect(await ask('/')).toMatchObject({ status: 200, body: PAGE });
});

describe('the printed addresses', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.168.1.20', family: 'IPv4', internal: false },
    { address: 'fe80::20', family: 'IPv6', internal: false, scopeid: 2 },
    { address: 'fd00::20', family: 'IPv6', internal: false, scopeid: 0 },
  ];
  const printed = (host, address, interfaces) =>
    describeAddresses(host, { address, port: 4747 }, interfaces).join('\n');
  const urls = (...args) => printed(...args).match(/http\S+/g);

  test('are those that a phone can use, where every network is served', () => {
    const ipv4 = ['http://127.0.0.1:4747/', 'http://192.168.1.20:4747/'];
    expect(urls('0.0.0.0', '0.0.0.0', { lo, wifi })).toEqual(ipv4);
    expect(urls('::', '::', { lo, wifi })).toEqual([...ipv4, 'http://[fd00::20]:4747/']);
    expect(printed('0.0.0.0', '0.0.0.0', { lo })).toContain('on no network');
  });

  test('have one for the relay, which is the likeliest to be the home network’s', () => {
    const on = (address) => [{ address, family: 'IPv4', internal: false }];
    const home = (address, interfaces) => homeAddress({ address, port: 4747 }, interfaces);
    const [docker, vpn] = [on('172.17.0.1'), on('10.8.0.2')];
    expect(home('0.0.0.0', { lo, docker, vpn, wifi })).toBe('http://192.168.1.20:4747');
    expect(home('::', { lo, docker, vpn })).toBe('http://10.8.0.2:4747');
    expect(home('0.0.0.0', { lo, docker })).toBe('http://172.17.0.1:4747');
    expect(home('0.0.0.0', { lo })).toBeUndefined();
    expect(home('127.0.0.1', { lo, wifi })).toBeUndefined();
  });

  test('are otherwise the one that was asked for', () => {
    expect(urls('localhost', '127.0.0.1', { lo, wifi })).toEqual(['http://localhost:4747/']);
    expect(urls('::1', '::1', { lo, wifi })).toEqual(['http://[::1]:4747/']);
  });
});
