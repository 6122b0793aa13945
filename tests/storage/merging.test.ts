import { beforeEach, describe, expect, test } from 'vitest';
import { finish, GUEST, newDevice, openTab, seatPlayer, wonBy } from './device.ts';

const VILLAGE = { format: 1, name: 'Outpost', structures: [{ kind: 'town-hall', row: 17, column: 19 }] };
const NOTHING_NEW = { players: 0, matches: 0, villages: 0, voyages: 0 };
const tally = (wins, losses) => ({ wins, losses, draws: 0 });
const ownersOn = async (tab) => (await tab.loadVillages()).map(({ owner }) => owner);

let tab;
let ana;
let ben;
let backup;

beforeEach(async () => {
  tab = await newDevice();
  [ana, ben] = [await seatPlayer(tab, 'Ana'), await seatPlayer(tab, 'Ben')];
  await seatPlayer(tab, 'Cy');
  await finish(tab, [ana, ben], wonBy(0));
  await tab.addVillage(VILLAGE, ana.id);
  backup = await tab.exportBackup();
});

describe('importing a backup again', () => {
  async function phoneWithOwnPlayers() {
    const phone = await newDevice();
    const own = [await seatPlayer(phone, 'Ana'), await seatPlayer(phone, 'Cy')];
    await phone.importBackup(backup);
    return { phone, own };
  }

  test('after renames adds no player and no village', async () => {
    const { phone, own } = await phoneWithOwnPlayers();
    for (const { id, name } of own) await phone.renamePlayer(id, `Captain ${name}`);
    expect(await phone.importBackup(backup)).toEqual(NOTHING_NEW);
    expect(await ownersOn(phone)).toEqual([own[0].id]);
  });

  test('after a rename in a release that kept no aliases knows the player by their matches', async () => {
    const { phone, own } = await phoneWithOwnPlayers();
    const { players } = await phone.loadOverview();
    await phone.put('players', { ...players, players: players.players.map(({ aliases, ...player }) => player) });
    await phone.renamePlayer(own[0].id, 'Anna');
    expect(await phone.importBackup(backup)).toEqual(NOTHING_NEW);
  });

  test('after a removal gives the player their village back, once', async () => {
    await tab.removePlayer(ana.id);
    expect(await tab.importBackup(backup)).toEqual({ ...NOTHING_NEW, players: 1 });
    expect([await ownersOn(tab), (await tab.tallies()).Ana]).toEqual([[ana.id], tally(1, 0)]);
  });

  test('after one player took a removed one’s name keeps them two people', async () => {
    await tab.removePlayer(ben.id);
    await tab.renamePlayer(ana.id, 'Ben');
    await tab.importBackup(backup);
    expect(await tab.tallies()).toEqual({ Ben: tally(1, 0), 'Ben 2': tally(0, 1), Cy: undefined });
    expect(await tab.importBackup(backup)).toEqual(NOTHING_NEW);
  });

  test('after two players swapped names keeps each one’s record', async () => {
    for (const [id, name] of [
      [ana.id, 'Other'],
      [ben.id, 'Ana'],
      [ana.id, 'Ben'],
    ])
      await tab.renamePlayer(id, name);
    await tab.importBackup(backup);
    expect(await tab.tallies()).toMatchObject({ Ben: tally(1, 0), Ana: tally(0, 1) });
  });

  test('reports its progress up to the last write', async () => {
    const shares = [];
    await (await newDevice()).importBackup(backup, (share) => shares.push(share));
    expect(shares).toEqual([1 / 4, 2 / 4, 3 / 4, 1]);
  });
});

describe('a village', () => {
  test('that another tab has changed is not overwritten', async () => {
    const [saved] = await tab.loadVillages();
    const newer = await (await openTab()).changeVillage(saved, { village: { ...VILLAGE, name: 'Newer' } });
    expect(await tab.changeVillage(saved, { village: { ...VILLAGE, name: 'Older' } })).toEqual({
      ...newer,
      overtaken: true,
    });
    expect(await tab.loadVillages()).toEqual([newer.saved]);
  });

  test('that Guest kept goes to a device’s first player, who becomes the current one, and to no later one', async () => {
    tab = await newDevice();
    await tab.addVillage(VILLAGE, null, 'friend');
    const first = await seatPlayer(tab, 'Dee');
    await tab.addVillage({ ...VILLAGE, name: 'Second' }, null);
    await finish(tab, [await seatPlayer(tab, 'Eli'), GUEST], wonBy(0));
    expect([await ownersOn(tab), (await tab.loadOverview()).players.current]).toEqual([[first.id, null], first.id]);
  });
});
