// Two runs differ only in Bob's secret. What Ann's device holds must then differ only in his hashes.
import { expect, test } from 'vitest';
import { orThrow } from '../../src/ecs/result.ts';
import { pick, play } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { createSealer } from '../../src/remote/sealing.ts';
import { meet } from './devices.ts';
import { commitTo, LAYOUT, move, POWERS, playOn, SHORT_DUEL, SMALL_FLEET } from './playing.ts';

/** A hash's characters may deflate to a few bytes more or fewer. */
const LENGTH_SPREAD = 8;

const withoutHashes = (json) => json.replace(/"(hash|seenHash)":"[\w-]{22}"/g, '"$1":""');

async function seenByHost({ relay, host }) {
  await relay.settle();
  const sealer = createSealer(host.remote);
  const parts = relay.posted.filter(({ topic }) => topic === host.messenger.topic).map(({ part }) => part);
  const letters = JSON.stringify(await Promise.all(parts.map(sealer.open)));
  const { match, events } = host.progress;
  return { stored: host.stored, letters, shown: [match?.view(0), events], lengths: parts.map(({ length }) => length) };
}

async function expectHidden(run, secrets) {
  const [one, other] = [await seenByHost(await run(secrets[0])), await seenByHost(await run(secrets[1]))];
  expect(other.stored).not.toBe(one.stored);
  expect(withoutHashes(other.stored)).toBe(withoutHashes(one.stored));
  expect(withoutHashes(other.letters)).toBe(withoutHashes(one.letters));
  expect(other.shown).toEqual(one.shown);
  for (const [index, length] of one.lengths.entries())
    expect(Math.abs(length - other.lengths[index])).toBeLessThanOrEqual(LENGTH_SPREAD);
}

test('ships that no answer has told of stay hidden', async () => {
  const run = async (ship) => {
    const pair = await meet(remoteFleet, { ...SMALL_FLEET, extraShot: true, powers: [POWERS, []] });
    await commitTo(pair.host);
    await commitTo(pair.guest, [LAYOUT[0], ship]);
    const shots = ['A1', 'A2', 'A3', 'B5'].map((at) => ({ kind: 'fire', at: [at] }));
    for (const command of [{ kind: 'power', power: 0, at: 'B1' }, ...shots]) {
      await pair.relay.settle();
      orThrow(await pair.host.act(play(command)));
    }
    return pair;
  };
  await expectHidden(run, [
    { at: 'E1', facing: 'right' },
    { at: 'D5', facing: 'down' },
  ]);
});

test('nothing is sent while ships are being placed', async () => {
  const { guest, relay } = await meet(remoteFleet, SMALL_FLEET);
  await relay.settle();
  orThrow(await guest.act(play({ kind: 'arrange', ships: LAYOUT })));
  expect(relay.waiting).toEqual([]);
});

test('a team stays hidden until both are picked', async () => {
  const run = async (team) => {
    const pair = await meet(remoteDuel, SHORT_DUEL);
    await pair.relay.settle();
    orThrow(await pair.guest.act(pick(team)));
    return pair;
  };
  await expectHidden(run, [
    [0, 1, 2],
    [3, 2, 0],
  ]);
});

test('a lead stays hidden until both are chosen', async () => {
  const run = async (monster) => {
    const pair = await meet(remoteDuel, SHORT_DUEL);
    await playOn(pair, () => pair.guest.progress.stage === 'opening');
    orThrow(await pair.guest.act(play({ kind: 'lead', monster })));
    return pair;
  };
  await expectHidden(run, [0, 2]);
});

test('a team’s hash is salted, so it cannot be found by trying them all', async () => {
  const { host } = await meet(remoteDuel, SHORT_DUEL);
  const before = host.stored;
  await move(host);
  const first = host.remote.own.at(-1).hash;
  host.restart(before);
  await move(host);
  expect(host.remote.own.at(-1).hash).not.toBe(first);
});
