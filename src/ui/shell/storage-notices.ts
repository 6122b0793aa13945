import type { StorageAlert } from '../../storage/alerts.ts';
import { refreshOverview } from '../state/overview.ts';
import { exportDamaged, exportRecords } from './exports.ts';
import { type Notice, notify } from './notices.tsx';

function noticeOf(alert: StorageAlert): Notice {
  switch (alert.kind) {
    case 'cannot-save':
      return {
        topic: 'saving',
        message:
          'This browser cannot save: its storage is full or blocked. You can play on, but export before you leave.',
        action: { label: 'Export', run: exportRecords },
      };
    case 'saving-again':
      return { topic: 'saving', message: 'Saving works again, and nothing was lost.', isBrief: true };
    case 'missing':
      return { topic: `${alert.kind} ${alert.what}`, message: `${alert.what} are missing, so they start afresh.` };
    case 'newer':
      return {
        topic: `${alert.kind} ${alert.what}`,
        message: `${alert.what} came from a newer release and will be left untouched. Update the game.`,
      };
    case 'damaged':
      return {
        topic: `${alert.kind} ${alert.what}`,
        message: `${alert.what} could not be read, so the game starts afresh there. The damaged copy is kept aside. ${alert.reason}`,
        action: { label: 'Download', run: exportDamaged },
      };
  }
}

export function announceStorageAlert(alert: StorageAlert): void {
  notify(noticeOf(alert));
  // Entries that could not be read may be readable again.
  if (alert.kind === 'saving-again') refreshOverview();
}
