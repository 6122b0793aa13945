import { expect, test } from 'vitest';
import { orThrow } from '../../src/ecs/result.ts';
import { canRematch, declineRematch, drop, giveUp, play, rematch } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { meet } from './devices.ts';
import { expectSameRecords, move, placeFleet, playOn, playToTurnOf, SHORT_DUEL, SMALL_FLEET } from './playing.ts';

const GAMES = [
  ['Duel', remoteDuel, SHORT_DUEL],
  ['Fleet', remoteFleet, SMALL_FLEET],
];

const CROSSINGS = [
  ['giving up, across a move', move, (guest) => guest.act(giveUp), 0],
  ['giving up, across a drop', (host) => host.act(giveUp), (guest) => guest.act(drop), 1],
  ['both giving up', (host) => host.act(play({ kind: 'resign' })), (guest) => guest.act(giveUp), 1],
];

for (const [name, game, terms] of GAMES) {
  test.each(CROSSINGS)(`${name}: %s has one winner`, async (_, hostDoes, guestDoes, winner) => {
    const pair = await meet(game, terms);
    await playToTurnOf(pair, pair.host);
    await hostDoes(pair.host);
    await guestDoes(pair.guest);
    await pair.relay.settle();
    expect(pair.host.results[0].outcome).toMatchObject({ winner, resigned: true });
    expectSameRecords(pair);
  });

  test(`${name}: only the side that waits can drop the match, which then counts for neither`, async () => {
    const pair = await meet(game, terms);
    const { host, guest } = pair;
    await playToTurnOf(pair, host);
    expect((await host.act(drop)).ok).toBe(false);
    orThrow(await guest.act(drop));
    await move(host);
    await pair.relay.settle();
    expect([host.results, guest.results]).toEqual([{}, {}]);
    expect(host.explanation).toBe('Bob called this match off. It counts for neither side.');
    expect(guest.explanation).toMatch(/^You called this match off/);
    expect(canRematch(host.remote, host.progress)).toBe(false);
  });

  test(`${name}: a declined rematch leaves the first result`, async () => {
    const pair = await meet(game, terms);
    await playToTurnOf(pair, pair.host);
    await pair.host.act(giveUp);
    await pair.relay.settle();
    orThrow(await pair.host.act(rematch));
    await pair.relay.settle();
    orThrow(await pair.guest.act(declineRematch));
    await pair.relay.settle();
    expect(pair.host.explanation).toBe('Bob called the rematch off. Your earlier result stands.');
    expect(Object.keys(pair.host.results)).toEqual(['0']);
    expectSameRecords(pair);
  });
}

test.each([0, 1])('a rematch that overtakes a layout keeps the result of side %i giving up', async (loser) => {
  const pair = await meet(remoteFleet, SMALL_FLEET);
  const { host, guest, relay } = pair;
  await placeFleet(host);
  await relay.settle();
  // The host ends the round and begins the next, and knows nothing of the guest's layout.
  if (loser === 0) await host.act(giveUp);
  else await guest.act(giveUp).then(() => relay.settle());
  orThrow(await host.act(rematch));
  await placeFleet(host);
  await placeFleet(guest);
  await relay.settle();
  orThrow(await guest.act(rematch));
  await playOn(pair, () => host.progress.stage === 'play');
  expect(host.results[0].outcome).toMatchObject({ winner: 1 - loser, resigned: true });
  expectSameRecords(pair);
});

test('a copy from an older backup halts itself, and the friend can play on with the true one', async () => {
  const pair = await meet(remoteFleet, SMALL_FLEET);
  const { host, guest, relay } = pair;
  await playToTurnOf(pair, host);
  const backup = host.stored;
  await move(host);
  await relay.settle();
  const latest = host.stored;
  host.restart(backup);
  orThrow(await host.act(play({ kind: 'fire', at: ['E5'] })));
  expect(await relay.settle()).toEqual(['forked', 'halted']);
  expect(host.explanation).toMatch(/^This copy of the match is out of date/);
  expect(guest.remote).toMatchObject({ isForked: true });
  expect(guest.progress.ending).toBeUndefined();
  host.restart(latest);
  await playOn(pair);
  expect(guest.remote.isForked).toBeUndefined();
  expectSameRecords(pair);
});

test('a backup that lacks only the friend’s moves is sent them again', async () => {
  const pair = await meet(remoteDuel, SHORT_DUEL);
  const { host, guest, relay } = pair;
  await playToTurnOf(pair, host);
  const backup = guest.stored;
  await move(host);
  await relay.settle();
  await guest.messenger.send();
  await relay.settle();
  guest.restart(backup);
  await host.messenger.send();
  expect(await relay.settle()).toEqual(['early', 'receipt', 'news']);
  expect(guest.remote.friends).toEqual(host.remote.own);
});

test('two copies that each lack what the other thinks delivered do not answer each other without end', async () => {
  const pair = await meet(remoteDuel, SHORT_DUEL);
  await playToTurnOf(pair, pair.host);
  for (const device of pair.devices)
    await device.alter((remote) => {
      remote.friends.length = 2;
    });
  await pair.host.messenger.send();
  await pair.relay.settle();
  expect(pair.guest.remote.friends).toEqual(pair.host.remote.own);
});
