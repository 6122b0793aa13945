import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { declineRematch, drop, giveUp, rematch } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { progressOf } from '../../src/remote/progress.ts';
import { isRematchOffered, roundOf } from '../../src/remote/remote-match.ts';
import { meet, RELAY } from './devices.ts';
import { choiceOf, expectSameRecords, largeDuel, move, POWERS, playOn, SHORT_DUEL } from './playing.ts';

const RUNS = import.meta.env.MODE === 'long' ? 100 : 3;

const GAMES = {
  Duel: [remoteDuel, [SHORT_DUEL, { ...largeDuel(8), rules: SHORT_DUEL.rules }]],
  Fleet: [
    remoteFleet,
    [
      { size: 5, ships: [5, 4, 3], salvo: true },
      { size: 5, ships: [4, 2, 1], salvo: true, extraShot: true, touching: false, powers: [POWERS, POWERS] },
    ],
  ],
};

const takeOut = ({ waiting }, index) => waiting.splice(index % Math.max(1, waiting.length), 1);

/** The device stops after it has saved, and before its letter has gone. */
async function crashAfter(device, work) {
  await work;
  const { messenger } = device;
  device.restart();
  await messenger.flush();
}

/** What may happen next: how likely it is, and how it is done. */
const MISHAPS = {
  move: [12, ({ device }) => device.progress.isOwnTurn && move(device)],
  arrive: [4, ({ relay }) => relay.settle()],
  overtake: [8, ({ relay, index }) => Promise.all(takeOut(relay, index).map((post) => relay.deliver(post)))],
  lose: [2, ({ relay, index }) => takeOut(relay, index)],
  double: [2, ({ relay: { waiting, posted }, index }) => waiting.push(posted[index % posted.length])],
  cut: [
    1,
    ({ relay, index }) =>
      relay.waiting.push(...takeOut(relay, index).map(({ topic, part }) => ({ topic, part: part.slice(0, index) }))),
  ],
  wait: [1, () => vi.advanceTimersByTime(10_000)],
  remind: [3, ({ device }) => device.remind()],
  restart: [1, ({ device }) => device.restart()],
  crashMoving: [
    1,
    ({ device }) => device.progress.isOwnTurn && crashAfter(device, device.messenger.act(choiceOf(device))),
  ],
  crashTaking: [
    1,
    ({ relay, device, index }) => crashAfter(device, device.messenger.take(takeOut(relay, index)[0]?.part ?? '')),
  ],
};

const STOPS = {
  giveUp: [2, ({ device }) => device.act(giveUp)],
  drop: [0.5, ({ device }) => device.act(drop)],
  rematch: [8, ({ device }) => device.act(rematch)],
  decline: [0.5, ({ device }) => device.act(declineRematch)],
};

function stepsOf(events) {
  const names = Object.keys(events).map((name) => ({ arbitrary: fc.constant(name), weight: 2 * events[name][0] }));
  return fc.array(fc.tuple(fc.oneof(...names), fc.nat(1), fc.nat(200)), { maxLength: 120, size: 'max' });
}

/** The network mends, both open the match, and they play out whatever is begun or offered. */
async function finish(pair) {
  for (const device of pair.devices) await device.remind();
  await playOn(pair);
  for (const device of pair.devices) if (isRematchOffered(device.remote)) await device.act(rematch);
  await playOn(pair);
}

function expectAgreement(pair) {
  const [host, guest] = pair.devices.map(({ remote }) => remote);
  expect([host.friends, host.own]).toEqual([guest.own, guest.friends]);
  expect([host.halt, host.isForked, guest.halt, guest.isForked].filter(Boolean)).toEqual([]);
  expect(roundOf(guest)).toBe(roundOf(host));
  for (let round = 0; round <= roundOf(host); round++) {
    const { ending } = progressOf(host, round);
    expect(['played', 'dropped']).toContain(ending?.kind);
    expect(progressOf(guest, round).ending).toEqual(ending);
    expect(round in pair.host.results).toBe(ending?.kind === 'played');
  }
  expectSameRecords(pair);
}

const CASES = Object.keys(GAMES).flatMap((name) => [
  [name, 'by a poor relay', RELAY, MISHAPS],
  [name, 'with stops and rematches', RELAY, { ...MISHAPS, ...STOPS }],
  [name, 'by links alone', null, { ...MISHAPS, ...STOPS }],
]);

test.each(CASES)('%s %s ends alike on both devices', { timeout: 900_000 }, async (name, _, address, events) => {
  const [game, terms] = GAMES[name];
  const property = fc.asyncProperty(fc.nat(), fc.nat(1), stepsOf(events), async (seed, kind, steps) => {
    const pair = await meet(game, terms[kind], { seed, address });
    for (const [event, side, index] of steps) {
      await events[event][1]({ relay: pair.relay, device: pair.devices[side], index });
      await pair.relay.flush();
    }
    await finish(pair);
    expectAgreement(pair);
  });
  await fc.assert(property, { seed: 2026, numRuns: RUNS, endOnFailure: true });
});
