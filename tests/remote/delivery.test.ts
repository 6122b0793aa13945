import { expect, test, vi } from 'vitest';
import { orThrow } from '../../src/ecs/result.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { deliveryOf, markPosted } from '../../src/remote/messenger.ts';
import { meet } from './devices.ts';
import { choiceOf, move, playToTurnOf, SHORT_DUEL } from './playing.ts';

const HOUR = 3_600_000;

/** A Duel in which Ann is to move, and nothing is left to send. */
async function startDuel(options = {}) {
  const pair = await meet(remoteDuel, SHORT_DUEL, options);
  await playToTurnOf(pair, pair.host);
  await pass(pair, HOUR);
  await pair.relay.settle();
  return pair;
}

async function pass({ relay }, ms) {
  vi.advanceTimersByTime(ms);
  await relay.flush();
}

/** Makes the relay refuse, until the function that this gives is called. */
function refusePosts(relay) {
  let mend;
  const mended = new Promise((resolve) => {
    mend = resolve;
  });
  const refused = new Promise((resolve) => {
    vi.spyOn(relay, 'post').mockImplementationOnce((_topic, _part, _signal, onTrouble) => {
      resolve(onTrouble('busy'));
      return mended;
    });
  });
  return { refused, mend };
}

function openDirect(device, isOpen = true) {
  const sent = [];
  const send = (parts) => isOpen && sent.push(...parts) > 0;
  device.messenger.useDirect({ send, signal: () => ({ screen: 'A'.repeat(22) }), hear() {} });
  return sent;
}

test('a move is sent, then received after a pause, and nothing more is ever posted', async () => {
  const pair = await startDuel();
  const { host, relay } = pair;
  await move(host);
  expect(await relay.settle()).toEqual(['news']);
  expect(host.delivery).toBe('sent');
  await pass(pair, 6000);
  expect(await relay.settle()).toEqual(['receipt']);
  expect(host.delivery).toBe('received');
  for (const device of pair.devices) await device.remind();
  expect([relay.waiting, vi.getTimerCount()]).toEqual([[], 0]);
});

test('a move expires after 12 hours, and is posted again when the match is opened', async () => {
  const pair = await startDuel();
  const { host, relay } = pair;
  await move(host);
  relay.waiting.length = 0;
  await host.messenger.remind();
  await pass(pair, 12 * HOUR);
  expect([host.delivery, relay.waiting]).toEqual(['sent', []]);
  await pass(pair, 1);
  expect(host.delivery).toBe('expired');
  await host.messenger.remind();
  expect(await relay.settle()).toEqual(['news']);
});

test('a move that the relay refuses is not sent until it is taken', async () => {
  const { host, relay } = await startDuel();
  const { refused, mend } = refusePosts(relay);
  await host.messenger.act(choiceOf(host));
  expect(host.delivery).toBe('sending');
  await refused;
  expect(host.delivery).toBe('not-sent');
  mend();
  await relay.flush();
  expect([host.delivery, host.messenger.state().trouble]).toEqual(['sent', undefined]);
});

test('with no relay a move is not sent until its link is, and then never expires', async () => {
  const { host } = await startDuel({ address: null });
  orThrow(await host.messenger.act(choiceOf(host)));
  expect(host.delivery).toBe('not-sent');
  await host.messenger.act(markPosted(host.remote.own.length));
  expect(deliveryOf(host.messenger.state(), Date.now() + 100 * HOUR)).toBe('sent');
});

test('a post that throws does not stop later ones', async () => {
  const { host, relay } = await startDuel();
  vi.spyOn(relay, 'post').mockRejectedValueOnce(new Error('Broken'));
  await move(host);
  await host.remind();
  expect(await relay.settle()).toEqual(['news']);
});

test('the direct channel spares the relay', async () => {
  const pair = await startDuel();
  const { host, guest, relay } = pair;
  const [fromHost, fromGuest] = pair.devices.map((device) => openDirect(device));
  await move(host);
  expect(host.delivery).toBe('sending');
  await guest.messenger.take(fromHost[0], true);
  await relay.flush();
  await host.messenger.take(fromGuest[0], true);
  await pass(pair, HOUR);
  expect([host.delivery, relay.waiting]).toEqual(['received', []]);
});

test.each([
  ['closed', false, 0],
  ['silent', true, 3000],
])('a direct channel that is %s falls back to the relay', async (_, isOpen, ms) => {
  const pair = await startDuel();
  openDirect(pair.host, isOpen);
  await move(pair.host);
  await pass(pair, ms);
  expect(await pair.relay.settle()).toEqual(['news']);
});

test('a relay that refuses does not hold up the direct channel', async () => {
  const { host, relay } = await startDuel();
  const { refused } = refusePosts(relay);
  host.messenger.send();
  await refused;
  const sent = openDirect(host);
  await host.messenger.send();
  expect(sent).toHaveLength(1);
});
