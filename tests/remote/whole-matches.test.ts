import { expect, test } from 'vitest';
import bentShips from '../../src/data/bent-ships.json';
import { readOptions } from '../../src/ecs/fleet/setup.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { rematch } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';
import { remoteFleet } from '../../src/remote/fleet/remote-fleet.ts';
import { deliveryOf } from '../../src/remote/messenger.ts';
import { MAX_PART_LENGTH } from '../../src/remote/sealing.ts';
import { meet } from './devices.ts';
import { DUEL, expectSameRecords, largeDuel, playOn, SMALL_FLEET } from './playing.ts';

const CROSS = [-1, 0, 1].flatMap((step) =>
  step === 0
    ? [[0, 0]]
    : [
        [step, 0],
        [0, step],
      ],
);
const POWERS = [
  { name: 'Look', effect: 'scan', pattern: CROSS },
  { name: 'Blast', effect: 'fire', pattern: CROSS },
  { name: 'Net', effect: 'snare', turns: 2 },
];
const FLEETS = {
  'the smallest board': SMALL_FLEET,
  'no touching': { size: 6, ships: [3, 2, 1], touching: false },
  'an extra shot': { ...SMALL_FLEET, extraShot: true },
  salvos: { size: 12, salvo: true, touching: false },
  'bent ships': { size: 7, ships: Object.values(bentShips).slice(0, 3), salvo: true, extraShot: true },
  'a second fleet': { ...SMALL_FLEET, secondShips: [4, 1, 1] },
  powers: { size: 6, ships: [3, 2], powers: [POWERS, POWERS.toReversed()] },
};

async function playWhole(game, terms) {
  const pair = await meet(game, terms);
  await playOn(pair);
  for (const device of pair.devices) {
    expect(device.progress.ending).toEqual({ kind: 'played' });
    expect(deliveryOf(device.messenger.state())).toBe('received');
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
  const { relay, path, record } = await playWhole(remoteDuel, largeDuel(40));
  expect(path.length).toBeLessThan(400);
  expect(relay.posted.filter(({ part }) => part.length > 4000).length).toBeGreaterThan(4);
  expect(Math.max(...relay.posted.map(({ part }) => part.length))).toBeLessThanOrEqual(MAX_PART_LENGTH);
  expect(record.setup.teams[0][0].id).toMatch(/^monster-/);
});

test('a rematch swaps the seats', async () => {
  const pair = await playWhole(remoteFleet, SMALL_FLEET);
  for (const device of pair.devices) orThrow(await device.act(rematch));
  await playOn(pair, undefined, 5);
  expect(pair.devices.map(({ progress }) => progress.seat)).toEqual([1, 0]);
  expect(Object.keys(pair.host.results)).toEqual(['0', '1']);
  expectSameRecords(pair);
});
