import { expect, test } from 'vitest';
import { JOIN_ROUTE, MOVE_ROUTE, packLink, unpackLink } from '../../src/ecs/link.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { invite, join, readInvitation } from '../../src/remote/invitation.ts';
import { readLetterLink } from '../../src/remote/letter-link.ts';
import { receive, writeLetter } from '../../src/remote/letters.ts';
import { progressOf } from '../../src/remote/progress.ts';
import { friendName, remoteMatchSchema, shownName } from '../../src/remote/remote-match.ts';
import { resultOf } from '../../src/remote/results.ts';
import { createSealer } from '../../src/remote/sealing.ts';
import { damaged, mutated } from '../storage/mutations.ts';
import { joinBy, meet } from './devices.ts';
import { playOn, SHORT_DUEL, SMALL_FLEET } from './playing.ts';

const RUNS = import.meta.env.MODE === 'long' ? 3000 : 60;
const LONG = { timeout: 900_000 };

const expectStorable = (remote) => orThrow(read(remoteMatchSchema, JSON.parse(JSON.stringify(remote)), 'The match'));
const linkTo = async (route, value) => route + orThrow(await packLink(value ?? null));

/** Every changed link gives a result or a sentence. Some must give each, or the changes are not reaching the reader. */
async function fuzzLink(path, route, readLink, onRead = (_) => {}) {
  const sample = orThrow(await unpackLink(path, route));
  const seen = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const random = createRandom(seed);
    const result = await readLink(damaged(await linkTo(route, mutated(sample, random)), random));
    if (result.ok) onRead(result.value);
    else expect(result.reason, `seed ${seed}`).toMatch(/^[A-Z].+\.$/s);
    seen.add(result.ok);
  }
  expect(seen.size).toBe(2);
}

test('a changed invitation is refused, or begins a match that can be stored', LONG, async () => {
  const { path } = await meet(remoteFleet, SMALL_FLEET);
  await fuzzLink(path, JOIN_ROUTE, readInvitation, (invitation) => progressOf(expectStorable(join(invitation, {}))));
  const unlike = await readInvitation(await linkTo(JOIN_ROUTE, { protocol: { valueOf: 1, toString: 1 } }));
  expect(unlike.reason).toMatch(/^The invitation: protocol must be 1/);
});

test('a changed move link is read or refused', LONG, async () => {
  const { guest } = await meet(remoteFleet, SMALL_FLEET);
  await fuzzLink(orThrow(await guest.messenger.link()), MOVE_ROUTE, readLetterLink);
});

test('links and parts that are too large are refused unread', async () => {
  const { host, guest } = await meet(remoteFleet, SMALL_FLEET);
  expect((await readInvitation(`${JOIN_ROUTE}1-${'A'.repeat(1e7)}`)).reason).toMatch(/over the limit/);
  const crowded = await linkTo(MOVE_ROUTE, { to: host.remote.id, parts: Array(1e5).fill('') });
  expect((await readLetterLink(crowded)).reason).toBe('The move: parts is over the limit of 24.');
  const swollen = await createSealer(guest.remote).seal('0'.repeat(3e6), guest.remote.friendKey);
  for (const part of ['', '?', 'A'.repeat(200), 'A'.repeat(1e7), ...swollen])
    expect(await host.messenger.take(part)).toBeUndefined();
  const contents = { ...writeLetter(guest.remote), entries: Array(100_001).fill({ kind: 'leave' }) };
  expect(receive(host.remote, { sender: createSealer(guest.remote).publicKey, contents }).kind).toBe('unreadable');
});

test('options that cannot be played are refused, as is a move link before anyone has joined', async () => {
  expect((await invite(remoteFleet, { hunt: true }, null, {})).reason).toMatch(/Hunt’s, which is for one player/);
  const { host } = await meet(remoteFleet, SMALL_FLEET);
  expect((await host.messenger.link()).reason).toMatch(/has not joined yet/);
});

const GAMES = [
  ['Duel', remoteDuel, SHORT_DUEL],
  ['Fleet', remoteFleet, { size: 5, ships: [5, 4, 3], salvo: true }],
];

/** Ann's state at each moment of a fair match, and all that Bob wrote in it. */
async function watchMatch(game, terms) {
  const pair = await meet(game, terms);
  const moments = [];
  await playOn(pair, () => moments.push(pair.host.remote) < 0);
  return { moments, written: pair.guest.remote.own };
}

const letterWith = ({ own, friends }, entries) =>
  writeLetter({ own: [...friends, ...entries], friends: own, acknowledged: friends.length });

test.each(GAMES)('no letter in %s puts the blame on the honest side, or takes its win', LONG, async (_, ...match) => {
  const { moments, written } = await watchMatch(...match);
  const extras = ['resign', 'leave', 'protest', 'hello'].map((kind) => ({ kind }));
  const endings = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const random = createRandom(seed);
    let remote = random.pick(moments);
    let hasWon = false;
    for (let letters = 0; letters < 3; letters++) {
      const entry = random.pick([
        written[remote.friends.length] ?? extras[0],
        random.pick(written),
        random.pick(extras),
      ]);
      const letter = letterWith(remote, [entry.json ? { ...entry, json: damaged(entry.json, random) } : entry]);
      const contents = random.below(4) === 0 ? mutated(letter, random) : letter;
      remote = receive(remote, { sender: remote.friendKey, contents }).remote;
      const progress = progressOf(remote);
      const result = resultOf(progress, 0);
      const isWon = (result?.verdict ?? result?.match.outcome())?.winner === 0;
      expect(progress.ending ?? {}, `seed ${seed}`).not.toMatchObject({ kind: 'broken', by: 0 });
      expect(isWon || !hasWon, `seed ${seed}`).toBe(true);
      hasWon = isWon;
      endings.add(progress.ending?.kind);
    }
    expectStorable(remote);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['played', 'broken', 'dropped', 'protested']));
});

test.each([
  ['<img src=x>', '<img src=x>'],
  ['\u202eboB\u2066', 'boB'],
  ['Bob\u001b[2J\u009b\n', 'Bob [2J'],
  ['\u200b', 'Your friend'],
  ['B'.repeat(21), 'Your friend'],
  [undefined, 'Your friend'],
])('a name from another device is shown as plain text (%#)', (given, shown) => {
  expect(shownName(given)).toBe(shown);
});

test('a name is cleaned when it is shown, and not in the list that both sides hash', async () => {
  const { host, relay, path } = await meet(remoteFleet, SMALL_FLEET);
  relay.waiting.length = 0;
  await joinBy(path, relay, '\u202e<b>Bob\ud800');
  expect(await relay.settle()).toEqual(['news', 'receipt']);
  expect(friendName(host.remote)).toBe('<b>Bob\ud800');
});
