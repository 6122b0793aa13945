import { onStorageAlert, type StorageAlert } from './alerts.ts';
import { mergeUnsavedWith } from './transaction.ts';

/** Call it once, before anything is read or stored. */
export function startStorage(onAlert: (alert: StorageAlert) => void): void {
  onStorageAlert(onAlert);
  mergeUnsavedWith(async () => (await import('./backup.ts')).mergeEntries);
}
