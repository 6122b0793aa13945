import { allEntries, damagedEntries } from '../../storage/entry.ts';
import { download, downloadJson } from '../controls/download.ts';

function today(): string {
  return new Date().toLocaleDateString('en-CA');
}

export async function exportRecords(): Promise<void> {
  const { backupFile, exportBackup } = await import('../../storage/backup.ts');
  download(`skirmish-isles-backup-${today()}.json`, backupFile(await exportBackup()));
}

export async function exportDamaged(): Promise<void> {
  downloadJson(`skirmish-isles-damaged-${today()}`, await damagedEntries());
}

/** Exports every stored entry without loading more code, since a failed load may be what crashed. */
export async function exportEverything(): Promise<void> {
  downloadJson(`skirmish-isles-everything-${today()}`, { entries: await allEntries() });
}
