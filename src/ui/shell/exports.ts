import { damagedEntries, exportEntries } from '../../storage/entry.ts';
import { download, downloadJson } from '../controls/download.ts';
import { notify } from './notices.tsx';

function today(): string {
  return new Date().toLocaleDateString('en-CA');
}

/** Names a file of this device's records, and warns the player where it does not hold them all. */
function nameFor(kind: string, { partial }: { partial?: boolean }): string {
  if (partial) {
    notify({
      topic: 'export',
      message:
        'That file is partial: storage cannot be read, so it holds only what was played since. Keep your older backups.',
    });
  }
  return `skirmish-isles-${partial ? 'partial-' : ''}${kind}-${today()}`;
}

export async function exportRecords(): Promise<void> {
  const { backupFile, exportBackup } = await import('../../storage/backup.ts');
  const backup = await exportBackup();
  download(`${nameFor('backup', backup)}.json`, backupFile(backup));
}

export async function exportDamaged(): Promise<void> {
  downloadJson(nameFor('damaged', {}), await damagedEntries());
}

/** Loads no further code, since the crash may be that code cannot be loaded. */
export async function exportEverything(): Promise<void> {
  const everything = await exportEntries();
  downloadJson(nameFor('everything', everything), everything);
}
