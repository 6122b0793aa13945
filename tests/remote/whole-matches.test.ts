import { expect, test } from 'vitest';
import bentShips from '../../src/data/bent-ships.json';
import { readOptions } from '../../src/ecs/fleet/setup.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { play, rematch } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { invite } from '../../src/remote/invitation.ts';
import { MAX_PART_LENGTH, MAX_PARTS } from '../../src/remote/sealing.ts';
import { meet } from './devices.ts';
import {
  DUEL,
  expectSameRecords,
  largeDuel,
  POWERS,
  playOn,
  playToTurnOf,
  SHORT_DUEL,
  SMALL_FLEET,
} from './playing.ts';

const FLEETS = {
  'the smallest board': SMALL_FLEET,
  'no touching': { size: 6, ships: [3, 2, 1], touching: false },
  'an extra shot': { ...SMALL_FLEET, extraShot: true },
  salvos: { size: 8, salvo: true, touching: false },
  'bent ships': { size: 7, ships: Object.values(bentShips).slice(0, 3), salvo: true, extraShot: true },
  'a second fleet': { ...SMALL_FLEET, secondShips: [4, 1, 1] },
  powers: { size: 6, ships: [3, 2], powers: [POWERS, POWERS.toReversed()] },
};

async function playWhole(game, terms) {
  const pair = await meet(game, terms);
  await playOn(pair);
  for (const device of pair.devices) {
    expect(device.progress.ending).toEqual({ kind: 'played' });
    expect(device.delivery).toBe('received');
  }
  expectSameRecords(pair);
  return { ...pair, record: pair.host.results[0] };
}

test.each(Object.entries(FLEETS))('Fleet with %s is played to the end', async (_, options) => {
  const { record } = await playWhole(remoteFleet, options);
  expect(record.setup).toEqual(orThrow(readOptions(options)));
  expect(record.outcome.afloat[1 - record.outcome.winner]).toBe(0);
  if ('powers' in options) expect(record.commands.filter(({ command }) => command.kind === 'power')).toHaveLength(6);
});

test('a classic Fleet game costs two posts a shot', async () => {
  const { relay, record } = await playWhole(remoteFleet, {});
  const [first, second] = record.outcome.shots;
  expect(first + second).toBeGreaterThan(60);
  expect(relay.posted.length).toBeLessThanOrEqual(2 * (first + second) + 8);
});

test('a Duel costs one post a move', async () => {
  const { relay, record } = await playWhole(remoteDuel, DUEL);
  expect(relay.posted.length).toBeLessThanOrEqual(record.commands.length + 8);
});

test('a large roster follows the invitation in parts that fit a relay', async () => {
  const { relay, path, record } = await playWhole(remoteDuel, { ...largeDuel(40), rules: SHORT_DUEL.rules });
  expect(path.length).toBeLessThan(400);
  expect(relay.posted.filter(({ part }) => part.length > 4000).length).toBeGreaterThan(4);
  expect(Math.max(...relay.posted.map(({ part }) => part.length))).toBeLessThanOrEqual(MAX_PART_LENGTH);
  expect(record.setup.teams[0][0].id).toMatch(/^monster-/);
});

test('the largest roster that is allowed fits a link, and a larger one is refused', async () => {
  const pair = await meet(remoteDuel, largeDuel(145), { address: null });
  await pair.relay.settle();
  expect(pair.relay.posted.length).toBeGreaterThan(MAX_PARTS - 3);
  expect(pair.guest.progress.terms.roster.monsters).toHaveLength(145);
  expect((await invite(remoteDuel, largeDuel(160), null, {})).reason).toMatch(/too large to send/);
});

test('a power that covers half of the largest board is answered in one entry', async () => {
  const pattern = Array.from({ length: 1250 }, (_, cell) => [Math.floor(cell / 50), cell % 50]);
  const pair = await meet(remoteFleet, { size: 50, powers: [[{ name: 'Storm', effect: 'fire', pattern }], []] });
  await playToTurnOf(pair, pair.host);
  orThrow(await pair.host.act(play({ kind: 'power', power: 0, at: 'Z1' })));
  await pair.relay.settle();
  for (const device of pair.devices) device.restart();
  expect(pair.host.progress.match.view(0).shots).toHaveLength(1250);
});

test('a rematch swaps the seats', async () => {
  const pair = await playWhole(remoteFleet, SMALL_FLEET);
  for (const device of pair.devices) orThrow(await device.act(rematch));
  await playOn(pair);
  expect(pair.devices.map(({ progress }) => progress.seat)).toEqual([1, 0]);
  expect(Object.keys(pair.host.results)).toEqual(['0', '1']);
  expectSameRecords(pair);
});
