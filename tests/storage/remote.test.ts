import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow } from '../../src/ecs/result.ts';
import { append, giveUp } from '../../src/remote/actions.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { progressOf } from '../../src/remote/progress.ts';
import { meet } from '../remote/devices.ts';
import { commitTo, SMALL_FLEET } from '../remote/playing.ts';
import { importInto, newDevice, seatPlayer } from './device.ts';

const ONE_WIN = { wins: 1, losses: 0, draws: 0 };
const ONE_LOSS = { wins: 0, losses: 1, draws: 0 };

/** Ann's stored match at its first shot, and the entries with which Bob would then give up and reveal. */
async function annsDevice() {
  const { relay, host, guest, devices } = await meet(remoteFleet, SMALL_FLEET);
  for (const device of devices) await commitTo(device);
  await relay.settle();
  const [resign, reveal] = orThrow(giveUp(guest.remote)).own.slice(-2);
  const tab = await newDevice();
  const ann = await seatPlayer(tab, 'Ann');
  const remote = { ...host.remote, player: ann.id };
  await tab.createRemote(remote);
  const hear = (entry) => tab.updateRemote(remote, (now) => append({ ...now, friends: [...now.friends, entry] }));
  return { tab, ann, remote, hear, resign, reveal };
}

const fleetTally = async (tab) => (await tab.loadOverview()).players.players[0].tallies.fleet;

test('a result counts once, and gains its replay with the reveal', async () => {
  const { tab, ann, hear, resign, reveal } = await annsDevice();
  await hear(resign);
  expect(await tab.loadFinished()).toMatchObject([
    { noReplay: 'unverified', seats: [ann, { kind: 'remote', name: 'Bob' }] },
  ]);
  expect(await fleetTally(tab)).toEqual(ONE_WIN);
  const remote = await hear(reveal);
  const [match, ...others] = await tab.loadFinished();
  expect([match.noReplay, others]).toEqual([undefined, []]);
  expect(match.record).toEqual(progressOf(remote).match.record());
  expect(await fleetTally(tab)).toEqual(ONE_WIN);
});

test('a reveal that shows a moved ship turns a loss into a win', async () => {
  const { tab, remote, hear, reveal } = await annsDevice();
  await tab.updateRemote(remote, (now) => orThrow(giveUp(now)));
  expect(await fleetTally(tab)).toEqual(ONE_LOSS);
  await hear({ ...reveal, json: reveal.json.replace('C1', 'E1') });
  expect(await tab.loadFinished()).toMatchObject([{ noReplay: 'broken' }]);
  expect(await fleetTally(tab)).toEqual(ONE_WIN);
});

test('the match of a player who has been removed ends as Guest’s', async () => {
  const { tab, ann, hear, resign } = await annsDevice();
  await tab.removePlayer(ann.id);
  await hear(resign);
  expect((await tab.loadFinished())[0].seats[0]).toEqual({ kind: 'guest' });
});

test('joining a second time leaves the match as it is', async () => {
  const { tab, remote } = await annsDevice();
  await tab.createRemote({ ...remote, friends: [] });
  expect(await tab.loadRemote(remote.id)).toEqual(remote);
});

test('an archived match is off the home screen and in the backup, until it changes', async () => {
  const { tab, remote, hear, resign } = await annsDevice();
  expect(await tab.loadOpenRemotes(() => true)).toEqual([]);
  expect((await tab.loadOverview()).hasRemote).toBe(false);
  expect((await tab.exportBackup()).remote).toEqual([remote]);
  const changed = await hear(resign);
  expect(await tab.loadOpenRemotes(() => false)).toEqual([changed]);
  expect((await tab.exportBackup()).remote).toEqual([changed]);
});

test.each([
  ['older first', [0, 1]],
  ['newer first', [1, 0]],
])('of two backups, the further match and its verified result are kept: %s', async (_, order) => {
  const { tab, hear, resign, reveal } = await annsDevice();
  await hear(resign);
  const backups = [await tab.exportBackup()];
  const verified = await hear(reveal);
  backups.push(await tab.exportBackup());
  const phone = await newDevice();
  const { id } = await seatPlayer(phone, 'Ann');
  for (const index of order) await importInto(phone, backups[index]);
  expect(await phone.loadRemote(verified.id)).toEqual({ ...verified, player: id });
  expect((await phone.loadFinished()).map(({ noReplay }) => noReplay)).toEqual([undefined]);
  expect(await fleetTally(phone)).toEqual(ONE_WIN);
});

test('the backup of format 3 opens whole', async () => {
  const backup = JSON.parse(readFileSync('tests/fixtures/format-3/remote/backup.json', 'utf8'));
  const tab = await newDevice();
  await importInto(tab, backup);
  const { remote, matches } = await tab.exportBackup();
  expect({ remote, matches }).toEqual({ remote: backup.remote, matches: backup.matches });
  expect(remote.map((each) => progressOf(each).ending.kind).sort()).toEqual(['played', 'unverified']);
  expect(await fleetTally(tab)).toEqual({ ...ONE_WIN, wins: 2 });
  expect(tab.alerts).toEqual([]);
});

test('a copy that stopped for being behind gives way to one that can be played, whichever is the backup', async () => {
  const { tab, remote, resign } = await annsDevice();
  const healthy = await tab.exportBackup();
  const halted = { ...remote, friends: [...remote.friends, resign], halt: 'behind' };
  await importInto(tab, { ...healthy, remote: [halted] });
  expect(await tab.loadRemote(remote.id)).toEqual(remote);
  await tab.updateRemote(remote, () => ({ ...remote, halt: 'behind' }));
  await importInto(tab, healthy);
  expect(await tab.loadRemote(remote.id)).toEqual(remote);
});

test('a further copy that is still Guest’s stays with the name that was given here', async () => {
  const { tab, ann, remote, resign } = await annsDevice();
  const further = { ...remote, friends: [...remote.friends, resign] };
  await importInto(tab, { format: 3, players: [], matches: [], remote: [{ ...further, player: null }] });
  expect(await tab.loadRemote(remote.id)).toEqual({ ...further, player: ann.id });
});
