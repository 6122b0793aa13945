import { expect, test } from 'vitest';
import { finish, GUEST, importInto, newDevice, seatPlayer, snapshotAfter, wonBy } from './device.ts';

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
  await tab.addPlayer('Bo', false);
  await tab.addPlayer('Cy');
  expect(await tab.tallies()).toEqual({
    Ana: { wins: 0, losses: 1, draws: 0 },
    Bo: undefined,
    Cy: { wins: 1, losses: 0, draws: 0 },
  });
});

const ONE_WIN = { wins: 1, losses: 0, draws: 0 };

test('a friend who is the first to be added takes nothing, and Guest plays on', async () => {
  const tab = await newDevice();
  await finish(tab, [GUEST, COMPUTER], wonBy(0));
  await tab.addPlayer('Ben', false);
  expect((await tab.loadOverview()).players.current).toBeNull();
  await tab.addPlayer('Ana');
  expect(await tab.tallies()).toEqual({ Ben: undefined, Ana: ONE_WIN });
});

test('a removed player’s record goes to no later name, and their backup brings them back', async () => {
  const tab = await newDevice();
  const ann = await seatPlayer(tab, 'Ann');
  await finish(tab, [ann, COMPUTER], wonBy(0));
  const backup = await tab.exportBackup();
  await tab.removePlayer(ann.id);
  await tab.addPlayer('Ben');
  expect(await tab.tallies()).toEqual({ Ben: undefined });
  await importInto(tab, backup);
  expect(await tab.tallies()).toEqual({ Ben: undefined, Ann: ONE_WIN });
});

test('a match that Guest finished on another device counts for the name that was given here', async () => {
  const tab = await newDevice();
  const match = await tab.createMatch([GUEST, COMPUTER], snapshotAfter());
  await tab.addPlayer('Ana');
  await importInto(tab, { format: 3, players: [], matches: [{ ...match, ...wonBy(0) }] });
  expect(await tab.tallies()).toEqual({ Ana: ONE_WIN });
});

test('a backup that was made as Guest adds nothing once they have given a name', async () => {
  const tab = await newDevice();
  await finish(tab, [GUEST, COMPUTER], wonBy(0));
  await tab.put('conquest:', { format: 1, owner: null, stars: { somewhere: 3 } });
  const backup = await tab.exportBackup();
  const ana = await seatPlayer(tab, 'Ana');
  expect(await importInto(tab, backup)).toEqual({ players: 0, matches: 0, villages: 0, voyages: 0 });
  expect((await tab.exportBackup()).conquest).toMatchObject([{ owner: ana.id, stars: { somewhere: 3 } }]);
});
