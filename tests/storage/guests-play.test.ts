import { expect, test } from 'vitest';
import { finish, GUEST, newDevice, seatPlayer, snapshotAfter, wonBy } from './device.ts';

const COMPUTER = { kind: 'computer', level: 'easy', seed: 1 };

test('the first name takes what Guest played alone, and not a match between two Guests', async () => {
  const tab = await newDevice();
  await finish(tab, [GUEST, COMPUTER], wonBy(0));
  await finish(tab, [COMPUTER, GUEST], wonBy(0));
  const shared = await finish(tab, [GUEST, GUEST], wonBy(0));
  await tab.createMatch([GUEST, COMPUTER], snapshotAfter());
  const ana = await seatPlayer(tab, 'Ana');
  expect(await tab.tallies()).toEqual({ Ana: { wins: 1, losses: 1, draws: 0 } });
  expect((await tab.loadOverview()).unfinished[0].seats).toEqual([ana, COMPUTER]);
  expect((await tab.loadMatch(shared.match.id)).seats).toEqual([GUEST, GUEST]);
});

test('a later player takes it only by giving their own name while playing as Guest', async () => {
  const tab = await newDevice();
  const ana = await seatPlayer(tab, 'Ana');
  await tab.choosePlayer(null);
  await finish(tab, [GUEST, COMPUTER], wonBy(0));
  await finish(tab, [GUEST, ana], wonBy(0));
  await tab.addPlayer('Bo');
  await tab.addPlayer('Cy', true);
  expect(await tab.tallies()).toEqual({
    Ana: { wins: 0, losses: 1, draws: 0 },
    Bo: undefined,
    Cy: { wins: 1, losses: 0, draws: 0 },
  });
});
