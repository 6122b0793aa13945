import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';

/** The storage layer as one more tab loads it. */
export async function openTab() {
  vi.resetModules();
  const tab = { alerts: [] };
  for (const name of [
    'start',
    'backup',
    'entry',
    'matches',
    'save-match',
    'overview',
    'players',
    'add-player',
    'conquest',
    'puzzle-days',
    'save-puzzle',
    'edit-players',
    'remote-matches',
    'save-remote',
    'roster',
    'settings',
    'transaction',
    'villages',
    'voyages',
    'arena-draft',
  ]) {
    Object.assign(tab, await import(`../../src/storage/${name}.ts`));
  }
  tab.startStorage((alert) => tab.alerts.push(alert));
  tab.allEntries = async () => (await tab.exportEntries()).entries;
  tab.put = (key, value) => tab.transact(async (transaction) => transaction.put(key, value));
  tab.tallies = async () =>
    Object.fromEntries((await tab.loadOverview()).players.players.map(({ name, tallies }) => [name, tallies.duel]));
  return tab;
}

/** Adds the saving of voyages to the tab that was opened last. */
export async function withVoyageSaving(tab) {
  return Object.assign(tab, await import('../../src/ui/voyage/save-voyage.ts'));
}

export function newDevice() {
  vi.restoreAllMocks();
  globalThis.indexedDB = new IDBFactory();
  return openTab();
}

export const asFile = (value) => new Blob([JSON.stringify(value)]);

export const importInto = async (tab, backup) => tab.importBackup(orThrow(await tab.readBackupFile(asFile(backup))));

export async function deviceWith(entries) {
  const tab = await newDevice();
  for (const [key, value] of Object.entries(entries)) await tab.put(key, value);
  return tab;
}

export async function seatPlayer(tab, name) {
  return { kind: 'player', id: (await tab.addPlayer(name)).value.id, name };
}

export const GUEST = { kind: 'guest' };

export function snapshotAfter(...moves) {
  const match = Match.start(duel, {}, 1);
  for (const [seat, command] of moves) match.play(seat, command);
  return snapshotOf(match);
}

export const wonBy = (seat) => snapshotAfter([1 - seat, { kind: 'resign' }]);

export async function finish(tab, seats, snapshot) {
  return tab.saveMatch(await tab.createMatch(seats, snapshotAfter()), snapshot);
}
