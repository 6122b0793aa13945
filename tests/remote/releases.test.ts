import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { JOIN_ROUTE, packLink, unpackLink } from '../../src/ecs/link.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { digestOfTerms } from '../../src/remote/hashes.ts';
import { MUST_UPDATE, readInvitation } from '../../src/remote/invitation.ts';
import { readLetterLink } from '../../src/remote/letter-link.ts';
import { receive, writeLetter } from '../../src/remote/letters.ts';
import { progressOf } from '../../src/remote/progress.ts';
import { Device, joinBy, meet, Relay, seedDevices } from './devices.ts';
import { DUEL, expectSameRecords, move, playOn, playToTurnOf, SHORT_DUEL, SMALL_FLEET } from './playing.ts';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/format-3/remote/matches.json', 'utf8'));

async function changed(path, change) {
  const invitation = orThrow(await unpackLink(path, JOIN_ROUTE));
  return JOIN_ROUTE + orThrow(await packLink({ ...invitation, ...change(invitation) }));
}

function withOption(terms, option) {
  const later = JSON.stringify({ ...JSON.parse(terms), ...option });
  return { terms: later, digest: digestOfTerms(later) };
}

test.each([
  ['protocol', () => ({ protocol: 2, key: null })],
  ['game', () => ({ game: 'chess' })],
  ['rules version', () => ({ rulesVersion: 999 })],
  ['option', ({ terms }) => withOption(terms, { mines: 3 })],
  [
    'field of a power',
    ({ terms }) => withOption(terms, { powers: [[{ name: 'Net', effect: 'snare', turns: 1, uses: 2 }], []] }),
  ],
])('an invitation with a later %s says who must update', async (_, change) => {
  const { path } = await meet(remoteFleet, SMALL_FLEET);
  expect(await readInvitation(await changed(path, change))).toEqual({ ok: false, reason: MUST_UPDATE });
});

test('a later option in terms that follow by letter says who must update', async () => {
  const { host, relay, path } = await meet(remoteDuel, DUEL);
  const later = withOption(host.remote.terms, { weather: true });
  relay.waiting.length = 0;
  const guest = await joinBy(await changed(path, () => ({ digest: later.digest })), relay);
  const own = [...host.remote.own, { kind: 'terms', json: later.terms }];
  const contents = writeLetter({ ...host.remote, own });
  guest.restart(JSON.stringify(receive(guest.remote, { sender: guest.remote.friendKey, contents }).remote));
  expect(guest.explanation).toBe(MUST_UPDATE);
});

test('fields that a later release adds to an invitation, a letter, an entry or an answer are ignored', async () => {
  const pair = await meet(remoteFleet, SMALL_FLEET);
  const { host, guest, path } = pair;
  expect(await readInvitation(await changed(path, () => ({ colour: 'red' })))).toEqual(await readInvitation(path));
  await playToTurnOf(pair, host);
  await move(host);
  await pair.relay.deliver(pair.relay.waiting[0]);
  const answer = guest.remote.own.at(-1);
  const cells = JSON.parse(answer.json).map(({ at, ...rest }) => ({ splash: 1, ...rest, at }));
  const own = guest.remote.own.with(-1, { mood: 'calm', ...answer, json: JSON.stringify(cells) });
  const contents = { ...writeLetter({ ...guest.remote, own }), chat: 'Hello' };
  const { kind, remote } = receive(host.remote, { sender: host.remote.friendKey, contents });
  expect([kind, progressOf(remote).ending]).toEqual(['news', undefined]);
  expect(progressOf(remote).match.view(0).shots).toHaveLength(1);
});

test('a guest plays by the earlier rules that the invitation names', async () => {
  const pair = await meet({ ...remoteDuel, rules: { ...duel, rulesVersion: 1 } }, SHORT_DUEL);
  await playOn(pair);
  expect(pair.guest.results[0].rulesVersion).toBe(1);
  expectSameRecords(pair);
});

test.each(['duel', 'fleet'])('a stored %s from format 3 takes its move link and is played to the end', async (game) => {
  const { invitation, host, guest, moveLink, events } = FROZEN[game];
  seedDevices(1);
  const { key, digest, hostKey } = orThrow(await readInvitation(invitation));
  expect([key, digest, hostKey]).toEqual([guest.key, guest.digest, guest.friendKey]);
  const relay = new Relay();
  const pair = { relay, devices: [new Device(host, relay), new Device(guest, relay)] };
  expect(pair.devices.map(({ messenger }) => messenger.topic)).toEqual(FROZEN[game].topics);
  const { to, parts } = orThrow(await readLetterLink(moveLink));
  expect(to).toBe(guest.id);
  expect((await pair.devices[1].messenger.take(parts[0])).kind).toBe('news');
  expect(pair.devices[1].progress.events).toMatchObject(events);
  await playOn(pair);
  for (const { progress } of pair.devices) expect(progress.ending).toEqual({ kind: 'played' });
  expect(pair.devices[1].results).toEqual(pair.devices[0].results);
});
